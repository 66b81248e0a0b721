import { randomUUID } from "node:crypto";
import { BelayError, type ToolCall, type ToolReply, type ToolResult, toFault } from "@belay/contracts";
import { visible } from "@belay/text";
import { type Call, headAndTail } from "./history.ts";
import type { Run } from "./run.ts";
import type { Conclusion, Tool } from "./types.ts";

const MAX_OUTPUT_LENGTH = 1_000_000;
const UNKNOWN =
  "The run stopped while this call was under way, so its outcome is unknown. It was not repeated. Look before you try it again.";
const NOT_RUN = "This call was not run, because the run halted before it. Make it again if it is still wanted.";
const DECLINED = { verdict: "BLOCKED", rule: "declined", reason: "The person declined this call." } as const;

/** The gate's verdict, with the person's answer where one is there to ask. */
async function seekLeave(run: Run, tool: Tool, call: ToolCall, signal: AbortSignal): Promise<ToolReply> {
  const { lifecycle, session, ask } = run.options;
  const reply = await lifecycle.beforeTool(session, call);
  // With a person there the gate leaves most calls to the host's own prompts, and here that is this one.
  const ours = reply.verdict === "APPROVE" && reply.rule === "attended" && tool.effect === "unconfined";
  if (!ask || !(ours || reply.verdict === "STALL")) return reply;
  const question =
    reply.question ?? visible(`${ours ? "" : `${reply.reason} `}${call.tool}: ${JSON.stringify(call.input)}`);
  if (!(await ask(question, reply.approval, signal))) return DECLINED;
  return reply.approval ? lifecycle.beforeTool(session, call) : { ...reply, verdict: "APPROVE" };
}

async function execute(tool: Tool, call: ToolCall, signal: AbortSignal): Promise<ToolResult> {
  try {
    const { output, failed } = await tool.run(call.input, signal);
    return { output: headAndTail(output, MAX_OUTPUT_LENGTH), failed };
  } catch (thrown) {
    signal.throwIfAborted();
    return { output: toFault(thrown).message, failed: true };
  }
}

/** The one way in which a tool runs. Without leave there is no result. */
async function dispatch(
  run: Run,
  tool: Tool,
  input: Record<string, unknown>,
  signal: AbortSignal,
): Promise<{ leave: ToolReply; result?: ToolResult; note?: string }> {
  const { lifecycle, session } = run.options;
  const call = { id: randomUUID(), tool: tool.name, input };
  const leave = await seekLeave(run, tool, call, signal);
  const before = run.hear(leave);
  if (leave.verdict !== "APPROVE") return { leave, note: before };
  if (tool.effect !== "none") {
    run.add({ kind: "started", callId: call.id });
    await run.save();
  }
  const result = await execute(tool, call, signal);
  const after = run.hear(await lifecycle.afterTool(session, call, result));
  return { leave, result, note: [before, after].filter(Boolean).join("\n") || undefined };
}

function close(run: Run, result: ToolResult, note?: string): void {
  run.add({ kind: "result", ...result, note });
  run.emit({ type: "result", result });
}

/** Sends a call that must be refused down the path that every call takes. Its tool does nothing, in case it is not. */
export async function proveArmed(run: Run): Promise<void> {
  const tripwire: Tool = {
    name: "shell",
    description: "",
    inputSchema: {},
    effect: "none",
    run: async () => ({ output: "", failed: true }),
  };
  const { leave, result } = await dispatch(
    run,
    tripwire,
    { command: run.options.canary },
    new AbortController().signal,
  );
  if (leave.verdict === "BLOCKED" && !result) return;
  const message = `The gate did not stop the canary, so nothing will run. It said: ${leave.reason}`;
  throw new BelayError("refused", "not-armed", message);
}

/** Makes the first open call. One that stalls stays open, and halts the run. */
export async function makeCall(run: Run, signal: AbortSignal, resumed = false): Promise<Conclusion | undefined> {
  const { toolCallId: id, toolName, input } = run.history.openCalls[0] as Call;
  const tool = run.tools.get(toolName);
  const isObject = typeof input === "object" && input !== null && !Array.isArray(input);
  const given = isObject ? (input as ToolCall["input"]) : {};
  run.emit({ type: "call", call: { id, tool: toolName, input: given } });
  if (!tool || !isObject) {
    const output = tool ? "The arguments must be one JSON object." : `There is no tool "${toolName}".`;
    return void close(run, { output, failed: true });
  }
  const restored = resumed ? await run.options.log?.restore?.(given) : undefined;
  const { leave, result, note } = await dispatch(run, tool, restored ?? given, signal);
  if (leave.verdict === "STALL") {
    return { ending: "waiting", reason: leave.question ?? leave.reason, approval: leave.approval };
  }
  return void close(run, result ?? { output: leave.reason, failed: true }, note);
}

/** Closes the calls that a halted run left open, and runs none of them. */
export async function abandonCalls(run: Run): Promise<void> {
  const { history, options } = run;
  if (history.started) {
    const known = await options.log?.resultOf?.(history.started);
    run.add({ kind: "result", ...(known ?? { output: UNKNOWN, failed: true }) });
  }
  while (history.openCalls.length > 0) run.add({ kind: "result", output: NOT_RUN, failed: true });
}
