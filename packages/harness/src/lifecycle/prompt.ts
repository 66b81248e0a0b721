import type { Reply, Session } from "@belay/contracts";
import { addReceipt, agentOf, lateResult } from "@belay/gate";
import type { Project } from "../project/project.ts";
import { cuedContext } from "./cue.ts";

export async function onPrompt(project: Project, session: Session, text: string): Promise<Reply> {
  const { store, check } = project;
  const agent = agentOf(session);
  const cued = await cuedContext(project, text);
  await store.write(agent, async (tx) => {
    await addReceipt(tx, session, { kind: session.attended && !session.subagent ? "person" : "prompt", text });
    if (cued) await addReceipt(tx, session, { kind: "context", text: cued });
  });
  const late = check && !session.subagent ? await lateResult(store, agent, check) : {};
  return { context: [late.context, cued].filter(Boolean).join("\n\n") || undefined, notice: late.notice };
}
