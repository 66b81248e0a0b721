import type { Reply, Session } from "@belay/contracts";
import { addReceipt, agentOf, clearCompactions } from "@belay/gate";
import { renderFrame } from "../frame.ts";
import { belayCommand } from "../project/launcher.ts";
import { currentPause, describePause } from "../project/pause.ts";
import type { Project } from "../project/project.ts";

function standingNotice({ place, store, unaccepted, env }: Project): string | undefined {
  const pause = currentPause(place, store.now());
  if (pause) return describePause(pause);
  if (unaccepted.length === 0) return undefined;
  return `changes to ${unaccepted.join(" and ")} have no effect until you run: ${belayCommand(env)} policy accept`;
}

/** Gives the frame, at the start of a session and again after a compaction. */
export async function giveFrame(project: Project, session: Session): Promise<Reply> {
  const context = await renderFrame(project, { lean: session.subagent !== undefined });
  await project.store.write(agentOf(session), async (tx) => {
    await addReceipt(tx, session, { kind: "context", text: context });
    await clearCompactions(tx, session);
  });
  return { context, notice: session.subagent ? undefined : standingNotice(project) };
}
