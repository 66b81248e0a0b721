import type { Actor } from "@belay/contracts";
import { receiptOfCall } from "@belay/gate";
import { mayReadReceipts, sessions } from "../desk/sessions.ts";
import { agentInShell } from "../project/caller.ts";
import type { Project } from "../project/project.ts";

/**
 * The agent behind a tool call that reached us without its session. The gate saw the same call id a moment ago,
 * which is surer than a variable: a server outlives the session that started it.
 */
export async function toolCaller(
  project: Project,
  { callId, session }: { callId?: string | undefined; session?: string | undefined },
): Promise<Actor> {
  const receipt = callId === undefined ? undefined : await receiptOfCall(project.store, callId);
  const claimed = session ?? receipt?.session ?? agentInShell(project)?.session;
  const host = claimed === undefined ? undefined : (await project.store.get(sessions, claimed))?.host;
  const agent: Actor = { kind: "agent", name: project.viewer?.person ?? host ?? "agent" };
  // Over HTTP anyone could name another person's session, and then quote from its receipts.
  const isTheirs = !project.viewer || (claimed !== undefined && (await mayReadReceipts(project, agent, claimed)));
  return isTheirs ? { ...agent, session: claimed } : agent;
}
