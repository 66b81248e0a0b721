import type { Reply, Session, StopReply, StopRequest } from "@belay/contracts";
import { noteCompaction } from "@belay/gate";
import { withCounterweight } from "../counterweight/hook.ts";
import { withNotes } from "../desk/notes.ts";
import { noteEnd, noteStart, noteStop } from "../desk/sessions.ts";
import { PROBE_SESSION } from "../project/heartbeat.ts";
import type { Project } from "../project/project.ts";
import { resetGuides } from "../seed/triggers.ts";
import { resetGiven } from "./given.ts";
import { giveFrame } from "./session-start.ts";
import { onStop } from "./stop.ts";

/** Codex gives a session's end three seconds in all. */
const RETENTION_BUDGET_MS = 500;

/** The desk follows whole sessions: not subagents, and not `belay doctor`'s probes. */
function isOnDesk({ id, subagent }: Session): boolean {
  return !subagent && id !== PROBE_SESSION;
}

export async function startSession(project: Project, session: Session): Promise<Reply> {
  const frame = await giveFrame(project, session);
  if (!isOnDesk(session)) return frame;
  await noteStart(project, session);
  return withNotes(project, session, frame);
}

/** After a compaction, the model has neither the frame nor the guides that it was given. */
export async function resumeSession(project: Project, session: Session): Promise<Reply> {
  if (!session.subagent) await noteCompaction(project.store, session);
  await resetGiven(project.store, session);
  resetGuides(project, session);
  return giveFrame(project, session);
}

export async function stopTurn(project: Project, session: Session, request: StopRequest): Promise<StopReply> {
  const reply = await withCounterweight(project, session, request, await onStop(project, session, request));
  // The verdict stands even if the desk cannot be told of it.
  if (isOnDesk(session) && !request.waiting) await noteStop(project, session, request.message, reply).catch(() => {});
  return reply;
}

/** What it calls is loaded on demand, since no other event needs any of it. */
export async function endSession(project: Project, session: Session): Promise<Reply> {
  resetGuides(project, session);
  if (isOnDesk(session)) await noteEnd(project, session);
  const reply = await (await import("./session-end.ts")).onSessionEnd(project, session);
  await (await import("../retention.ts")).applyRetention(project, RETENTION_BUDGET_MS);
  return reply;
}
