import { join } from "node:path";
import { type Decision, type Session, strongest, type Tier, type ToolCall } from "@belay/contracts";
import { protect } from "./paths/protection.ts";
import { isWithin, realPath } from "./paths/real-path.ts";
import { lineTouches, type Touch, toolTouches } from "./paths/touches.ts";
import type { Policy, Principal } from "./policy/policy.ts";
import { type Defences, defendCommands, defendPaths } from "./self-defence.ts";
import { type CommandLine, parseCommandLine, type SimpleCommand } from "./shell/commands.ts";
import { DEEDS } from "./shell/deeds.ts";
import type { Ground } from "./shell/destruction.ts";
import { fitsForms } from "./shell/forms.ts";
import { isPlainPush } from "./shell/git.ts";
import { beginsAs, deedOf } from "./shell/irreversible.ts";
import { isInteractive, refuseSilentShapes } from "./shell/shapes.ts";
import { commandLineOf, mayUse, rulesFor, toolTier } from "./tools.ts";

const MAX_LINE_LENGTH = 1_000_000;

export interface Rules {
  policy: Policy;
  defences?: Defences | undefined;
  /** The project's top folder. By default, the session's folder. */
  root?: string | undefined;
  principal?: Principal | undefined;
}

export type Where = Pick<Session, "cwd" | "attended"> & Partial<Pick<Session, "host">>;

/** What a call shows by itself, whatever the session did before. */
export interface Examined {
  call: ToolCall;
  tier: Tier;
  /** What each check had to say. There is always one. */
  findings: Decision[];
  line: CommandLine | undefined;
  touches: Touch[];
  ground: Ground;
}

export interface Judgement extends Decision {
  tier: Tier;
  /** What a shell call would run. */
  commands: SimpleCommand[];
}

const approve = (rule: string, reason: string): Decision => ({ verdict: "APPROVE", rule, reason });
const stall = (rule: string, reason: string): Decision => ({ verdict: "STALL", rule, reason });

function deedsIn({ commands, tooLarge, plain }: CommandLine, policy: Policy, ground: Ground): Decision[] {
  const branches = plain ? (policy.push?.branches ?? []) : [];
  const deeds = commands.flatMap((command) => {
    if (policy.irreversible?.some((start) => beginsAs(command, start)))
      return stall("irreversible", "The policy lists this command as one that cannot be undone.");
    const deed = isPlainPush(command, branches) ? undefined : deedOf(command, ground);
    return deed ? stall(deed, `This call ${DEEDS[deed]}, which cannot be undone.`) : [];
  });
  return tooLarge
    ? [...deeds, stall("too-large", "This call is larger, or nested deeper, than the gate reads.")]
    : deeds;
}

function checkLine(line: CommandLine, { host }: Where, { policy, defences }: Rules): Decision[] {
  const waiting = host === "codex" ? line.commands.find(isInteractive) : undefined;
  const unseen = "What is typed into it later passes no hook. Give it its script in the call.";
  return [
    ...(defences ? line.commands.flatMap((command) => defendCommands(command, defences)) : []),
    ...refuseSilentShapes(line, policy.refuse ?? []),
    ...(waiting ? [stall("interactive", `This call leaves ${waiting.program} waiting for input. ${unseen}`)] : []),
  ];
}

/** A host asks about a write outside the project. It cannot when the path only seems to be inside. */
function checkEscapes(touches: readonly Touch[], root: string, namedRoot: string): Decision[] {
  return touches
    .filter(({ access, real }) => access === "write" && !isWithin(real, root))
    .filter(({ named }) => isWithin(named, root) || isWithin(named, namedRoot))
    .map(({ named, real }) => stall("outside-project", `${named} leads outside the project, to ${real}.`));
}

function byTier(tier: Tier, { attended }: Where, { headless }: Policy, outside: Touch | undefined): Decision {
  if (tier === "READ_ONLY") return approve("read-only", "It only reads.");
  if (tier === "IRREVERSIBLE") return stall("irreversible", "This call cannot be undone.");
  if (attended) return approve("attended", "A person is there, and the host's own prompts apply.");
  if (headless === "host") return approve("headless", "The host's own permissions apply.");
  if (headless === "workspace" && tier === "WRITE_SAFE") return approve("workspace", "It is a safe change.");
  const where = outside ? ` on ${outside.real}, outside the project's files` : "";
  return stall("unattended", `Nobody is attending this session, and this call acts${where}.`);
}

/** Looks at a call, and at where its paths lead. It runs nothing. */
export function examine(call: ToolCall, where: Where, rules: Rules): Examined {
  const { policy, defences, principal, root: namedRoot = where.cwd } = rules;
  const ground = { root: realPath(namedRoot), env: defences?.env ?? process.env };
  const { root, env } = ground;
  const source = commandLineOf(call);
  const tooLong = source !== undefined && source.length > MAX_LINE_LENGTH;
  const line = source === undefined || tooLong ? undefined : parseCommandLine(source, where.cwd, env);
  const ownTier = toolTier(call.tool, policy);
  const touches = line ? lineTouches(line) : toolTouches(call, where.cwd, env, ownTier === "READ_ONLY");
  // Git's own folder holds hooks and settings that run programs, so it is not among the project's files.
  const outside = touches.filter(({ real }) => !isWithin(real, root) || isWithin(real, join(root, ".git")));
  const deeds = line ? deedsIn(line, policy, ground) : [];

  let tier = ownTier;
  if (deeds.length > 0) tier = "IRREVERSIBLE";
  else if (tier === "WRITE_SAFE" && outside.length > 0) tier = "WRITE_DANGEROUS";
  const vouched = tier === "WRITE_DANGEROUS" && line !== undefined && fitsForms(line, policy.vouched ?? [], ground);

  const findings = [
    ...deeds,
    ...(line ? checkLine(line, where, rules) : []),
    ...(defences ? defendPaths(touches, defences) : []),
    ...protect(touches, policy, root, env),
    ...checkEscapes(touches, root, namedRoot),
  ];
  if (tooLong)
    findings.push({
      verdict: "REVISE",
      rule: "too-long",
      reason: `A command may have ${MAX_LINE_LENGTH} characters at most.`,
    });
  if (!mayUse(policy, principal?.role, call.tool))
    findings.unshift({
      verdict: "BLOCKED",
      rule: "role",
      reason: `The role "${principal?.role ?? "default"}" may not use ${call.tool}.`,
    });
  if (vouched) findings.push(approve("vouched", "An operator vouched for it."));
  else if (deeds.length === 0) findings.push(byTier(tier, where, policy, line ? undefined : outside[0]));
  return { call, tier: vouched ? "WRITE_SAFE" : tier, findings, line, touches, ground };
}

/** The strongest finding. A check that could not tell stalls, and a stall gives every reason that a person should weigh. */
export function conclude(findings: readonly Decision[]): Decision {
  const decision = findings.reduce((held, next) => strongest(held, next));
  const waits = ({ verdict }: Decision): boolean => verdict === "STALL" || verdict === "ABSTAIN";
  if (!waits(decision)) return decision;
  const reasons = new Set([decision, ...findings.filter(waits)].map(({ reason }) => reason));
  return stall(decision.rule, [...reasons].slice(0, 5).join(" "));
}

/** The verdict on a call by itself, with no store. A rule may read the session, so here each one abstains. */
export function judge(call: ToolCall, where: Where, rules: Rules): Judgement {
  const { tier, findings, line } = examine(call, where, rules);
  const unread = rulesFor(rules.policy, call.tool, tier).map(
    ({ name }): Decision => ({
      verdict: "ABSTAIN",
      rule: name,
      reason: `The rule ${name} needs the session's history.`,
    }),
  );
  return { ...conclude([...findings, ...unread]), tier, commands: line?.commands ?? [] };
}
