import type { Session, StopReply, StopRequest } from "@belay/contracts";
import { agentOf, checkStop, isVouched } from "@belay/gate";
import { currentPause } from "../project/pause.ts";
import type { Project } from "../project/project.ts";

export async function onStop(project: Project, session: Session, { waiting }: StopRequest): Promise<StopReply> {
  const { store, place, worktree, policy } = project;
  if (waiting) return { status: "unchecked" };
  const check = currentPause(place, store.now()) ? undefined : project.check;
  // The check runs the agent's code outside the host's own permissions, so with nobody there it needs leave.
  const mayRun =
    check !== undefined && (session.attended || check.runner.confined || isVouched(policy, check.command, place.root));
  return checkStop(store, agentOf(session), { worktree, check, mayRun });
}
