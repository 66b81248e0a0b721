import { type Decision, type Session, strongest, type Tier, type ToolCall } from "@belay/contracts";
import { isVouched, type Policy } from "./policy.ts";
import { type Defences, defendCommands, defendPaths, touchesOf } from "./self-defence.ts";
import { parseCommandLine, type SimpleCommand } from "./shell/commands.ts";
import { irreversibleDeed } from "./shell/irreversible.ts";
import { commandLineOf, pathsOf, toolTier } from "./tools.ts";

export interface Rules {
  policy: Policy;
  defences?: Defences | undefined;
}

export interface Judgement extends Decision {
  tier: Tier;
  /** What a shell call would run. */
  commands: SimpleCommand[];
}

function byTier(tier: Tier, call: ToolCall, attended: boolean, policy: Policy): Decision {
  if (tier === "READ_ONLY") return { verdict: "APPROVE", rule: "read-only", reason: "It only reads." };
  if (tier === "IRREVERSIBLE")
    return { verdict: "STALL", rule: "irreversible", reason: `${call.tool} cannot be undone.` };
  if (attended)
    return { verdict: "APPROVE", rule: "attended", reason: "A person is there, and the host's own prompts apply." };
  if (policy.headless === "host")
    return { verdict: "APPROVE", rule: "headless", reason: "The host's own permissions apply." };
  if (isVouched(policy, commandLineOf(call) ?? ""))
    return { verdict: "APPROVE", rule: "vouched", reason: "An operator vouched for it." };
  return { verdict: "STALL", rule: "unattended", reason: "Nobody is attending this session, and this call acts." };
}

/** The verdict on a call, before any approval counts. No model and no store takes part. */
export function judge(
  call: ToolCall,
  { cwd, attended }: Pick<Session, "cwd" | "attended">,
  { policy, defences }: Rules,
): Judgement {
  const source = commandLineOf(call);
  const line = source === undefined ? undefined : parseCommandLine(source, cwd);
  const commands = line?.commands ?? [];
  const ownTier = toolTier(call.tool, policy);
  const deeds = commands.flatMap((command) => irreversibleDeed(command) ?? []);
  const tier = deeds.length > 0 ? "IRREVERSIBLE" : ownTier;
  const touches = line
    ? touchesOf(line)
    : pathsOf(call).map((path) => ({ path, cwd, writes: ownTier !== "READ_ONLY" }));

  const [deed] = deeds;
  const base: Decision = deed
    ? { verdict: "STALL", rule: deed.rule, reason: `This call ${deed.deed}, which cannot be undone.` }
    : byTier(tier, call, attended, policy);
  const refusals = defences
    ? [...commands.flatMap((command) => defendCommands(command, defences)), ...defendPaths(touches, defences)]
    : [];
  return { ...strongest(base, ...refusals), tier, commands };
}
