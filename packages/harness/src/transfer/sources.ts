export const IMPORT_SOURCES = ["jsonl", "anneal", "mcp-memory", "markdown", "claude-code", "codex", "belay"] as const;
export type ImportSource = (typeof IMPORT_SOURCES)[number];

export interface ImportReport {
  /** How many were added. */
  episodes: number;
  /** How many were here already. */
  duplicates: number;
  /** What else came in, and what did not, a sentence each. */
  notes: string[];
}
