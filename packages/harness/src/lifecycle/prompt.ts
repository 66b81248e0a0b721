import type { Reply, Session } from "@belay/contracts";
import { addReceipt, agentOf, lateResult } from "@belay/gate";
import { answerWrapPrompt } from "../memory/baton.ts";
import { counterInstruction, wrapNudge } from "../memory/reminders.ts";
import type { Project } from "../project/project.ts";
import { cuedContext } from "./cue.ts";

function paragraphs(...texts: (string | undefined)[]): string | undefined {
  return texts.filter(Boolean).join("\n\n") || undefined;
}

export async function onPrompt(project: Project, session: Session, text: string): Promise<Reply> {
  const { store, check } = project;
  const agent = agentOf(session);
  const wrapping = await answerWrapPrompt(project, session, text);
  const cued = wrapping ? undefined : await cuedContext(project, session, text);
  await store.write(agent, async (tx) => {
    await addReceipt(tx, session, { kind: session.attended && !session.subagent ? "person" : "prompt", text });
    if (cued) await addReceipt(tx, session, { kind: "context", text: cued });
  });
  const late = check && !session.subagent ? await lateResult(store, agent, check) : {};
  const nudge = wrapping ? undefined : await wrapNudge(project, session);
  return {
    context: paragraphs(late.context, cued, wrapping, counterInstruction(project)),
    notice: paragraphs(late.notice, nudge),
  };
}
