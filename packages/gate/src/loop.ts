import { hash } from "node:crypto";
import type { Decision, ToolCall, ToolResult } from "@belay/contracts";
import { counted } from "@belay/text";
import { entryFor, nameSet } from "./policy/names.ts";
import type { LoopLimits } from "./policy/policy.ts";
import { commandLineOf, isBelayTool, isEditor } from "./tools.ts";

/** Far past what a long coding session does, so that only a loop meets them. */
const DEFAULTS = { calls: 5_000, retries: 25, repeats: 12 };
/** The longest cycle of calls that is seen as a stall. */
const CYCLE = 4;
const WAITING_TOOLS = nameSet("TaskOutput TaskGet TaskList BashOutput wait_agent");

/** How a session has gone since its last prompt. It is small, so that each receipt can carry it. */
export interface LoopState {
  calls: number;
  /** Failures in a row, by tool. */
  failures: Record<string, number>;
  /** Fingerprints of the last few different steps, each a call and its result. */
  recent: string[];
  /** How many steps in a row were among `recent`. */
  stale: number;
}

export const FRESH_LOOP: LoopState = { calls: 0, failures: {}, recent: [], stale: 0 };

/** Long enough to tell neighbours apart, and too short to give away what it was made from. */
function fingerprint(text: string): string {
  return hash("sha256", text).slice(0, 4);
}

function callPrint({ tool, input }: ToolCall): string {
  return fingerprint(JSON.stringify([tool, input]));
}

/** Waiting for something gives the same answer again and again, and is no stall. */
function isWaiting(call: ToolCall): boolean {
  return WAITING_TOOLS.has(call.tool) || /\bsleep \d/.test(commandLineOf(call) ?? "");
}

export function afterCall(state: LoopState): LoopState {
  return { ...state, calls: state.calls + 1 };
}

/** An edit clears every tool's failures, since what follows is a new attempt and no retry. */
export function afterResult(state: LoopState, call: ToolCall, { output, failed }: ToolResult): LoopState {
  const { [call.tool]: before = 0, ...others } = state.failures;
  const cleared = isEditor(call.tool) ? {} : others;
  const failures = failed ? { ...others, [call.tool]: before + 1 } : cleared;
  const step = callPrint(call) + fingerprint(output);
  if (!isWaiting(call) && state.recent.includes(step)) return { ...state, failures, stale: state.stale + 1 };
  return { ...state, failures, recent: [...state.recent, step].slice(-CYCLE), stale: 0 };
}

/** The limits that a call would pass. Belay's own tools stay open, so that the agent can report its blocker. */
export function checkLoop(state: LoopState, call: ToolCall, limits: LoopLimits = {}): Decision[] {
  if (isBelayTool(call.tool)) return [];
  const findings: Decision[] = [];
  const stall = (rule: string, reason: string): number => findings.push({ verdict: "STALL", rule, reason });
  const failures = state.failures[call.tool] ?? 0;
  if (state.calls >= (limits.calls ?? DEFAULTS.calls))
    stall("iteration-cap", `The agent has made ${counted(state.calls, "call")} since it was last prompted.`);
  if (failures > (entryFor(limits.retries, call.tool) ?? DEFAULTS.retries))
    stall("retry-budget", `${call.tool} has failed ${counted(failures, "time")} in a row.`);
  if (
    state.stale >= (limits.repeats ?? DEFAULTS.repeats) &&
    state.recent.some((step) => step.startsWith(callPrint(call)))
  )
    stall("no-progress", `The last ${counted(state.stale, "call")} repeated earlier ones, with the same results.`);
  return findings;
}
