import type { Decision } from "./verdict.ts";

/** Hosts cut what one hook injects at this many UTF-8 bytes. */
export const MAX_CONTEXT_BYTES = 10_000;

/** One agent at work, as its host describes it at this event. */
export interface Session {
  id: string;
  /** Who runs the loop, such as `claude-code`. */
  host: string;
  /** The folder in which the agent's calls run. */
  cwd: string;
  /** True only when the host shows that a person is there. */
  attended: boolean;
  /** Set when a subagent speaks. It shares its parent's `id`, and its prompt is never a person's. */
  subagent?: string | undefined;
  /** Where the host keeps its own transcript. */
  transcript?: string | undefined;
}

export interface ToolCall {
  /** The host's id for this call, which ties its result to it. */
  id: string;
  /** The host's name for the tool, such as `Bash`, `apply_patch` or `mcp__github__create_issue`. */
  tool: string;
  /** The effective arguments. What the model says about its own call is left out. */
  input: Record<string, unknown>;
}

export interface ToolResult {
  /** What the tool gave the model, as text. */
  output: string;
  /** True when the host says that the call failed. False proves nothing: Codex never says. */
  failed: boolean;
}

export interface Reply {
  /** For the model. Never more than {@link MAX_CONTEXT_BYTES}. */
  context?: string | undefined;
  /** For the person. */
  notice?: string | undefined;
}

export interface ToolReply extends Decision, Reply {
  /** With `STALL`: the id of the approval that waits in the inbox. */
  approval?: string | undefined;
  /** With `STALL`: what to put to the person, where the host can ask in place. `reason` is for the model. */
  question?: string | undefined;
}

export interface StopRequest {
  /** The agent's last words. */
  message: string;
  /** True while a task that the agent started still runs: it is waiting, and has not finished. */
  waiting: boolean;
}

/** `unchecked`: nothing changed, no `done` command is set, or the agent only waits. */
export type StopStatus = "unchecked" | "verified" | "sent-back" | "pending" | "already-red" | "unverified" | "blocked";

export interface StopReply extends Reply {
  /** With `sent-back` the turn goes on, and `context` tells the model why. Every other status ends it. */
  status: StopStatus;
}

/**
 * What every agent loop calls: Claude Code, Codex, or your own. No method throws.
 * On a fault `beforeTool` denies acting calls, and the others let the agent go on with a notice.
 */
export interface Lifecycle {
  sessionStart(session: Session): Promise<Reply>;
  prompt(session: Session, text: string): Promise<Reply>;
  beforeTool(session: Session, call: ToolCall): Promise<ToolReply>;
  afterTool(session: Session, call: ToolCall, result: ToolResult): Promise<Reply>;
  stop(session: Session, request: StopRequest): Promise<StopReply>;
  /** The model's history was compacted. The reply carries the frame again. */
  compacted(session: Session): Promise<Reply>;
  sessionEnd(session: Session): Promise<Reply>;
}
