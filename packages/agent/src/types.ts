import type { JSONSchema7, LanguageModelV4 } from "@ai-sdk/provider";
import type { Ending, Lifecycle, RunLog, Session, ToolCall, ToolResult } from "@belay/contracts";
import type { Caps } from "./caps.ts";
import type { Collector } from "./context/collect.ts";
import type { Entry } from "./history.ts";
import type { Route } from "./routes.ts";

export interface Tool {
  name: string;
  description: string;
  inputSchema: JSONSchema7;
  /**
   * `none`: it is safe to repeat. `confined`: it acts within the path rules. `unconfined`: it may do anything, so a
   * person who is there is asked first. None of these lowers the tier that the gate gives it.
   */
  effect: "none" | "confined" | "unconfined";
  /** What it throws goes to the model as a failed result. */
  run(input: Record<string, unknown>, signal: AbortSignal): Promise<ToolResult>;
}

export type RunEvent =
  | { type: "text"; text: string }
  | { type: "call"; call: ToolCall }
  | { type: "result"; result: ToolResult }
  | { type: "notice"; text: string };

export interface AgentOptions {
  /** Any Vercel AI SDK model. */
  model: LanguageModelV4;
  /** The size of the model's context window. */
  contextTokens?: number | undefined;
  session: Session;
  lifecycle: Lifecycle;
  /** A shell command that the gate always refuses. */
  canary: string;
  tools: readonly Tool[];
  /** Whether the model may see a tool. By default it sees them all. */
  offers?: ((tool: string) => boolean) | undefined;
  /** Without one, a run lasts as long as its process. */
  log?: RunLog<Entry> | undefined;
  routes?: readonly Route[] | undefined;
  collectors?: readonly Collector[] | undefined;
  caps?: Partial<Caps> | undefined;
  /** Runs the `done` command to its end. Left out where there is none, or it may not run. */
  check?: (() => Promise<{ passed: boolean; command: string }>) | undefined;
  /** Asks the person whether a call may run, and records their answer to `approval`. Left out when nobody is there. */
  ask?: ((question: string, approval: string | undefined, signal: AbortSignal) => Promise<boolean>) | undefined;
  onEvent?: ((event: RunEvent) => void) | undefined;
}

/** How a turn ended, and why. */
export interface Conclusion {
  ending: Ending;
  reason: string;
  /** With `waiting`: the approval that waits in the inbox. */
  approval?: string | undefined;
  /** What cut the turn short: a cap, an interruption or a fault. */
  error?: { code: string; message: string } | undefined;
}

export interface Outcome extends Conclusion {
  /** The agent's last words. */
  message: string;
  /** The model's replies in this turn, and the tokens that they took. */
  steps: number;
  tokens: number;
}
