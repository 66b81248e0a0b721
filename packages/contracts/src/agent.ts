import type { Json } from "./journal.ts";
import type { ToolResult } from "./lifecycle.ts";

/** How a run ends. There is no bare success. */
export const ENDINGS = ["verified", "unverified", "blocked", "waiting"] as const;
export type Ending = (typeof ENDINGS)[number];

/** Where an agent may go. Paths are absolute. Between `sealed` and `readable`, the nearer folder decides. */
export interface PathRules {
  /** The project: the only place that can be written. */
  root: string;
  /** Files and folders that can be neither read nor written. */
  sealed: readonly string[];
  /** What can be read although it lies in a sealed folder. The root always can. */
  readable: readonly string[];
  /** Files and folders in the project that can be read and not written. */
  frozen: readonly string[];
  /** Whether a real path is a secret by its name, as `.env` is. Such a file is sealed. */
  isSecret(path: string): boolean;
}

/** Where a run is kept, so that it can go on in another process. */
export interface RunLog<Entry = Json> {
  /** What the run had done when it was opened. */
  readonly past: readonly Entry[];
  /**
   * Keeps entries durably, all or none, with the tools that were on offer if one of them is a model's choice.
   * Throws when another process has taken the run over.
   */
  append(entries: readonly Entry[], offered?: readonly string[]): Promise<void>;
  /** What `afterTool` was told of a call, for a run that died before it next saved. */
  resultOf?(callId: string): Promise<ToolResult | undefined>;
  /** A past call's arguments as the model wrote them, where the log keeps sensitive values apart. */
  restore?(input: Record<string, unknown>): Promise<Record<string, unknown>>;
}
