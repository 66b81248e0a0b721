import type { Reader, RecordKind } from "@belay/store";

export const PROVEN = 3;

/** A claim that has earned its level, from 1 to {@link PROVEN}, on cited episodes. */
export type Pattern = {
  id: string;
  name: string;
  claim: string;
  level: number;
  /** When its evidence last held. */
  groundedAt: number;
};

/** One episode that held as evidence for a pattern. */
export type Citation = { id: string; pattern: string; episode: string; wrap: string; why: string };

export const patterns: RecordKind<Pattern> = {
  name: "pattern",
  table: "patterns",
  version: 1,
  fields: { name: "plain", claim: "text", level: "plain", groundedAt: "plain" },
};

export const citations: RecordKind<Citation> = {
  name: "citation",
  table: "citations",
  version: 1,
  fields: { pattern: "plain", episode: "plain", wrap: "plain", why: "text" },
};

/** Every pattern: the highest level first, and within a level the one that was grounded last. */
export function listPatterns(reader: Reader): Promise<Pattern[]> {
  return reader
    .from(patterns)
    .selectAll()
    .orderBy("level", "desc")
    .orderBy("groundedAt", "desc")
    .orderBy("name")
    .execute();
}
