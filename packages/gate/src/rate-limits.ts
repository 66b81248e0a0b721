import type { Decision } from "@belay/contracts";
import { counted } from "@belay/text";
import { fits } from "./policy/names.ts";
import type { Policy, RateLimit } from "./policy/policy.ts";

/** A call that was let through. */
export interface Passed {
  tool: string | null;
  at: number;
}

export function limitsOn({ rateLimits = [] }: Policy, tool: string): RateLimit[] {
  return rateLimits.filter((limit) => fits(limit.tool, tool));
}

/** The limits that one more call would pass, given the principal's recent calls. */
export function checkRates(limits: readonly RateLimit[], passed: readonly Passed[], now: number): Decision[] {
  return limits.flatMap(({ tool, calls, seconds }): Decision[] => {
    const used = passed.filter((call) => call.at > now - seconds * 1_000 && fits(tool, call.tool ?? "")).length;
    const reason = `${tool} is limited to ${counted(calls, "call")} in ${counted(seconds, "second")}.`;
    return used < calls ? [] : [{ verdict: "STALL", rule: "rate-limit", reason }];
  });
}
