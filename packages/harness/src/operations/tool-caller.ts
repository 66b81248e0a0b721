import type { Actor } from "@belay/contracts";
import { receiptOfCall } from "@belay/gate";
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
  return { kind: "agent", name: "agent", session: session ?? receipt?.session ?? agentInShell(project)?.session };
}
