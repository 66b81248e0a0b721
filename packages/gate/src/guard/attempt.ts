import { parseInput, toFault } from "@belay/contracts";
import { type Args, NoEffect, type NotDone, type RunContext, type Tool } from "./tool.ts";

export const DEFAULT_TIMEOUT_MS = 30_000;

export type Setback = Omit<NotDone, "trace">;

/** How a run of a tool ended. `halted` says that it was a step of it that was not done. */
export type Ending = { status: "done"; result: unknown } | (Setback & { halted?: boolean });

/** Ends a workflow at a step that is not done. */
export class Halt extends Error {
  readonly setback: Setback;

  constructor(setback: Setback) {
    super(setback.reason);
    this.setback = setback;
  }
}

async function within<T>(timeoutMs: number, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(() => {
      const reason = new DOMException(`It gave no answer in ${timeoutMs} ms.`, "TimeoutError");
      reject(reason);
      controller.abort(reason);
    }, timeoutMs);
  });
  try {
    return await Promise.race([work(controller.signal), late]);
  } finally {
    clearTimeout(timer);
  }
}

/** Runs a tool, then checks its result's shape, then has it verified. Whatever goes wrong, an acting call may have acted. */
export async function attempt(
  tool: Tool,
  args: Args,
  acts: boolean,
  contextFor: (signal: AbortSignal) => RunContext,
): Promise<Ending> {
  const { timeoutMs = DEFAULT_TIMEOUT_MS } = tool;
  const doubt = (rule: string, reason: string): Setback => ({ status: acts ? "unknown" : "failed", rule, reason });
  let answer: unknown;
  try {
    answer = await within(timeoutMs, (signal) => tool.run(args, contextFor(signal)));
  } catch (thrown) {
    if (thrown instanceof Halt) return { ...thrown.setback, halted: true };
    if (thrown instanceof NoEffect) return { status: "failed", rule: "no-effect", reason: thrown.message };
    const isLate = thrown instanceof Error && thrown.name === "TimeoutError";
    return doubt(isLate ? "timeout" : "threw", toFault(thrown).message);
  }
  let rule = "result-schema";
  try {
    const result = tool.output ? parseInput(tool.output, answer, "Its result") : answer;
    // What cannot be stored could not be given to a repeat.
    JSON.stringify(result);
    rule = "verifier";
    const holds = await within(timeoutMs, async (signal) =>
      tool.verify ? tool.verify(args, result, contextFor(signal)) : true,
    );
    return holds === true
      ? { status: "done", result }
      : doubt(rule, "The system of record does not bear its result out.");
  } catch (thrown) {
    return doubt(rule, toFault(thrown).message);
  }
}
