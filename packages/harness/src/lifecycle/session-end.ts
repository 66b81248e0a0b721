import { type Reply, type Session, systemActor } from "@belay/contracts";
import { agentOf, endWork, trimReceipts } from "@belay/gate";
import { recordEpisode, releaseBaton } from "@belay/memory";
import { checkpointInPassing } from "../audit/checkpoints.ts";
import { currentBranch } from "../memory/branch.ts";
import type { Project } from "../project/project.ts";

export async function onSessionEnd(project: Project, session: Session): Promise<Reply> {
  const { store, worktree, check } = project;
  if (!session.subagent) await store.write(agentOf(session), releaseBaton);
  const content = await endWork(store, agentOf(session), worktree, check);
  if (content)
    await recordEpisode(store, systemActor(session.id), {
      content,
      type: "outcome",
      basis: "witnessed",
      branch: currentBranch(project.place),
    });
  await trimReceipts(store);
  return checkpointInPassing(project);
}
