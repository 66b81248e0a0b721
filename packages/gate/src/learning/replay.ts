import type { Decision } from "@belay/contracts";
import { History, type TraceEvent } from "../history.ts";
import { conclude, examine, type Rules, type Where } from "../judge.ts";
import { afterCall, afterResult, checkLoop, FRESH_LOOP } from "../loop.ts";
import { applyRules } from "../policy/conditions.ts";
import { checkRates, limitsOn, type Passed } from "../rate-limits.ts";

export interface ReplayedCall extends Decision {
  tool: string;
  input: Record<string, unknown>;
  /** Every rule that spoke against the call, the one that won among them. */
  fired: string[];
}

export interface ReplayOptions extends Rules {
  /** Where a call ran, if the trace does not say. */
  where: Where;
  /** The clock, if the trace has none. */
  now: number;
}

/**
 * The verdict that a policy gives each call of a trace, in order. Nothing is run or stored, and no approval, grant or
 * review counts. Each call is judged on what really happened before it, even if the policy would have stopped that.
 */
export function replay(trace: readonly TraceEvent[], options: ReplayOptions): ReplayedCall[] {
  const { policy, principal, where } = options;
  const history = new History();
  const passed: Passed[] = [];
  const replayed: ReplayedCall[] = [];
  let loop = FRESH_LOOP;
  for (const event of trace) {
    if (event.kind === "prompt") loop = FRESH_LOOP;
    if (event.kind === "result") {
      const call = history.callOf(event.callId);
      if (call) loop = afterResult(loop, call, event);
    }
    if (event.kind !== "call") {
      history.add(event);
      continue;
    }
    const { call, cwd = where.cwd, at: now = options.now } = event;
    const { tier, findings: own } = examine(call, { ...where, cwd }, options);
    const findings = [
      ...applyRules(policy, { call, tier, principal, now, history }),
      ...checkLoop(loop, call, policy.loop),
      ...checkRates(limitsOn(policy, call.tool), passed, now),
      ...own,
    ];
    const decision = conclude(findings);
    const fired = findings.filter(({ verdict }) => verdict !== "APPROVE").map(({ rule }) => rule);
    replayed.push({ tool: call.tool, input: call.input, ...decision, fired });
    if (decision.verdict === "APPROVE") passed.push({ tool: call.tool, at: now });
    history.add({ ...event, verdict: event.verdict ?? decision.verdict });
    loop = afterCall(loop);
  }
  return replayed;
}
