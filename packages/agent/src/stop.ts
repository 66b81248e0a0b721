import type { StopReply } from "@belay/contracts";
import { untilAborted } from "./caps.ts";
import type { Run } from "./run.ts";
import type { AgentOptions, Conclusion } from "./types.ts";

type Checked = Awaited<ReturnType<NonNullable<AgentOptions["check"]>>>;

/** Only a check that passed verifies. Where the stop check saw no change, the run's own check decides. */
function conclude({ status, notice }: StopReply, checked: Checked | undefined): Conclusion {
  const said = notice?.replace(/^Belay: (unverified: )?/, "");
  const command = checked ? `\`${checked.command}\`` : "The check";
  if (status === "blocked") return { ending: "blocked", reason: said ?? "The agent reports a blocker." };
  if (status === "verified" || (status === "unchecked" && checked?.passed))
    return { ending: "verified", reason: [`${command} passes.`, said].filter(Boolean).join(" ") };
  return { ending: "unverified", reason: said ?? (checked ? `${command} fails.` : "No check was run.") };
}

/** The agent has said that it is done. Undefined when it is sent back to work. */
export async function tryToStop(run: Run, acted: boolean, signal: AbortSignal): Promise<Conclusion | undefined> {
  const { lifecycle, session, check } = run.options;
  // A stop waits only so long for a check, and nothing may run on after a run. So the check goes first.
  const checked = check && (acted || !session.attended) ? await untilAborted(check(), signal) : undefined;
  const reply = await lifecycle.stop(session, { message: run.history.answer ?? "", waiting: false });
  if (reply.status !== "sent-back") return conclude(reply, checked);
  const text = run.hear(reply) ?? "You are not done.";
  run.emit({ type: "notice", text: `Sent back. ${text.split("\n")[0]?.replace(/ Its output ends:$/, "")}` });
  return void run.add({ kind: "context", text });
}
