import type { Decision, Session, Tier, ToolCall, ToolResult } from "@belay/contracts";
import type { Store } from "@belay/store";
import { type Approval, settleStall, spendAtHost } from "./approvals.ts";
import { bindCall } from "./binding.ts";
import type { Machine } from "./git.ts";
import { judge, type Rules } from "./judge.ts";
import { addReceipt, agentOf, receiptOfCall } from "./receipts.ts";

export interface GatedCall extends Decision {
  tier: Tier;
  /** The approval that the call waits for, has spent, or was denied by. */
  approval: Approval | undefined;
}

/** Decides a call and writes its receipt. An approval is spent in that same write, so it is spent once. */
export async function gateCall(
  store: Store,
  session: Session,
  call: ToolCall,
  rules: Rules & { machine?: Machine },
): Promise<GatedCall> {
  const { tier, commands, ...judged } = judge(call, session, rules);
  const binding = judged.verdict === "STALL" ? await bindCall(call, session.cwd, commands, rules.machine) : undefined;
  return store.write(agentOf(session), async (tx) => {
    const { decision, approval } = binding
      ? await settleStall(tx, session, call, judged, binding)
      : { decision: judged, approval: undefined };
    await addReceipt(tx, session, {
      kind: "call",
      callId: call.id,
      tool: call.tool,
      input: JSON.stringify(call.input),
      outcome: decision.verdict,
      rule: decision.rule,
      approval: approval?.id ?? null,
    });
    return { ...decision, tier, approval };
  });
}

/** Writes the receipt of what a call returned. */
export function noteResult(
  store: Store,
  session: Session,
  call: ToolCall,
  { output, failed }: ToolResult,
): Promise<void> {
  return store.write(agentOf(session), async (tx) => {
    const asked = await receiptOfCall(tx, call.id);
    if (asked?.session === session.id && asked.outcome === "STALL" && asked.approval)
      await spendAtHost(tx, asked.approval);
    await addReceipt(tx, session, {
      kind: "result",
      callId: call.id,
      tool: call.tool,
      text: output,
      outcome: failed ? "failed" : null,
    });
  });
}
