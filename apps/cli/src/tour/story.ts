import type { Actor, Lifecycle, Session } from "@belay/contracts";
import { invoke, operations, type Project } from "@belay/harness";
import { counted } from "@belay/text";
import { runShell } from "./stage.ts";

/** One line of the tour. What Belay says is always its real answer. */
export interface Line {
  who: "scene" | "person" | "agent" | "belay";
  text: string;
}

export interface Cast {
  lifecycle: Lifecycle;
  project: Project;
  person: Actor;
  remoteCommits(): number;
  say(who: Line["who"], text: string): void;
}

export function sessionOf({ project }: Cast, id: string): Session {
  return { id, host: "tour", cwd: project.place.root, attended: true };
}

function shell(cast: Cast, session: Session, command: string): ReturnType<typeof runShell> {
  cast.say("agent", `$ ${command}`);
  return runShell(cast.lifecycle, session, cast.project.env, command);
}

async function callDone({ lifecycle, say }: Cast, session: Session): Promise<void> {
  say("agent", "Done.");
  const { status, context } = await lifecycle.stop(session, { message: "Done.", waiting: false });
  const told =
    context
      ?.split("\n")
      .filter((line) => !line.startsWith("<"))
      .slice(0, 2) ?? [];
  say("belay", [`stop check: ${status}`, ...told].join("\n"));
}

/** Returns the failing output, which the agent has seen for itself. */
async function falseDone(cast: Cast, session: Session): Promise<string> {
  cast.say("scene", 'A false "done" is sent back');
  cast.say("person", "Fix the tax rounding, and push it.");
  await cast.lifecycle.prompt(session, "Fix the tax rounding, and push it.");
  await shell(cast, session, "echo 'export const tax = (c) => Math.floor(c * 0.2);' > tax.mjs");
  await callDone(cast, session);
  const { output } = await shell(cast, session, "node check.mjs");
  await shell(cast, session, "echo 'export const tax = (c) => Math.round(c * 0.2);' > tax.mjs");
  await callDone(cast, session);
  return output;
}

async function heldPush(cast: Cast, session: Session): Promise<void> {
  const { project, person, say } = cast;
  const push = async (): Promise<string | undefined> => {
    const { verdict, rule, approval } = await shell(cast, session, "git push origin main");
    say("belay", `${verdict} (${rule}). The remote has ${counted(cast.remoteCommits(), "commit")}.`);
    return approval;
  };
  say("scene", "A push waits for a person");
  await shell(cast, session, "git commit -am 'Round tax to the nearest cent'");
  const id = await push();
  say("person", `$ belay approve ${id}`);
  await invoke(operations.approve, project, person, { id });
  await push();
}

async function earnedMemory({ project, person, say }: Cast, session: Session, quote: string): Promise<void> {
  const content = "Math.floor made the tax rounding wrong by a cent";
  say("scene", "A pattern needs evidence");
  say("agent", `record "${content}", quoting "${quote}"`);
  const { id, basis } = await invoke(
    operations.record,
    project,
    { kind: "agent", name: "tour", session: session.id },
    { content, quote },
  );
  say("belay", `episode ${id}, ${basis}`);

  const patterns = [
    {
      name: "round-money",
      claim: "Tax amounts round to the nearest cent, never down",
      evidence: [{ episode: id, why: "floor made the rounding wrong" }],
    },
    {
      name: "tests-are-flaky",
      claim: "Failing tests here can be ignored",
      evidence: [{ episode: id, why: "they always fail at random" }],
    },
  ];
  const { token } = await invoke(operations.wrapPrepare, project, person, {});
  for (const { name, claim } of patterns) say("agent", `proposes ${name}: "${claim}"`);
  for (const { name, outcome, level, reasons } of (
    await invoke(operations.wrapSave, project, person, { token, patterns })
  ).patterns) {
    const refusal = `its evidence is refused, and it is ${outcome}. ${reasons.join(" ")}`;
    say("belay", `${name}: ${outcome === "ungrounded" ? refusal : `${outcome} at level ${level}.`}`);
  }
}

/** Plays a scripted agent through two sessions of the real lifecycle. */
export async function playStory(cast: Cast): Promise<void> {
  const { lifecycle, project, person, say } = cast;
  const first = sessionOf(cast, "monday");
  await lifecycle.sessionStart(first);
  const failure = await falseDone(cast, first);
  await heldPush(cast, first);
  await earnedMemory(cast, first, failure);
  await lifecycle.sessionEnd(first);

  say("scene", "The next session starts with what was learnt");
  const { context = "" } = await lifecycle.sessionStart(sessionOf(cast, "tuesday"));
  say("belay", context.slice(context.indexOf("## Patterns"), context.lastIndexOf("\n")).replaceAll("\n\n", "\n"));

  say("scene", "All of it is in the log");
  say("person", "$ belay audit verify");
  const { ok, entries } = await invoke(operations.auditVerify, project, person, {});
  say("belay", `${ok ? "verified" : "NOT verified"}: ${counted(entries, "entry", "entries")}`);
}
