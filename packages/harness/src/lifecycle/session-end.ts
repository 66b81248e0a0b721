import { type Reply, type Session, systemActor } from "@belay/contracts";
import { agentOf, endWork, trimReceipts } from "@belay/gate";
import { recordEpisode } from "@belay/memory";
import { checkpointInPassing } from "../audit/checkpoints.ts";
import type { Project } from "../project/project.ts";

export async function onSessionEnd(project: Project, session: Session): Promise<Reply> {
  const { store, worktree, check } = project;
  const content = await endWork(store, agentOf(session), worktree, check);
  if (content) await recordEpisode(store, systemActor(session.id), { content, type: "outcome", basis: "witnessed" });
  await trimReceipts(store);
  return checkpointInPassing(project);
}
