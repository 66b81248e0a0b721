import type { Session, StopReply } from "@belay/contracts";
import type { Store } from "@belay/store";
import { asData, clip } from "@belay/text";
import { traceOf } from "../history.ts";
import { addReceipt, agentOf, receipts, sessionReceipts } from "../receipts.ts";
import { brokenPromise, claimedActions, openVerification, unbacked } from "./claims.ts";

const RULE = "loose-ends";
const PLANNERS = ["TodoWrite", "update_plan"];

/** Since the last prompt: the agent's latest plan, and whether it has been sent back for its words. */
async function readTurn(store: Store, session: string): Promise<{ plan: Record<string, unknown>; returned: boolean }> {
  const own = store
    .from(receipts)
    .where("session", "=", session)
    .where("subagent", "is", null)
    .orderBy("seq", "desc")
    .limit(1);
  const prompt = await own.select("seq").where("kind", "in", ["person", "prompt"]).executeTakeFirst();
  const turn = own.select("input").where("seq", ">", prompt?.seq ?? 0);
  const planned = await turn.where("kind", "=", "call").where("tool", "in", PLANNERS).executeTakeFirst();
  const returned = await turn.where("kind", "=", "context").where("rule", "=", RULE).executeTakeFirst();
  return { plan: JSON.parse(planned?.input ?? "{}"), returned: returned !== undefined };
}

function quoted(sentence: string): string {
  return `"${clip(asData(sentence), 300)}"`;
}

/**
 * Holds an agent's last words to its receipts. It is sent back once a turn at most.
 * If a claim then still has no receipt, the person is told. Undefined when there is nothing to say.
 */
export async function checkLastWords(store: Store, session: Session, message: string): Promise<StopReply | undefined> {
  const { plan, returned } = await readTurn(store, session.id);
  const claimed = claimedActions(message);
  const trace = claimed.length > 0 ? traceOf(await sessionReceipts(store, session.id)) : [];
  const verbs = unbacked(claimed, trace, session.cwd).join(" and ");
  if (returned)
    return verbs
      ? { status: "unverified", notice: `the agent says that it ${verbs}, and no call of its did that.` }
      : undefined;

  const promise = brokenPromise(message);
  const owed = openVerification(message, plan);
  const context = [
    verbs && `You say that you ${verbs}, and no call in this session did that. Do it, or correct what you said.`,
    promise && `You ended with ${quoted(promise)} and then stopped. Do it now, or say that you will not.`,
    owed && `This verification is still open: ${quoted(owed)} Finish it, or say why you cannot.`,
  ]
    .filter(Boolean)
    .join("\n");
  if (!context) return undefined;
  await store.write(agentOf(session), (tx) => addReceipt(tx, session, { kind: "context", text: context, rule: RULE }));
  return { status: "sent-back", context };
}
