import { BelayError } from "@belay/contracts";
import { chunks, type Reader, type RecordKind } from "@belay/store";

export const PROVEN = 3;

/** A claim that has earned its level, from 1 to {@link PROVEN}, on cited episodes. */
export type Pattern = {
  id: string;
  /** Unique among the patterns that are not retired. */
  name: string;
  claim: string;
  /** The claim as it entered. Every rewording is held to this, so that it cannot drift a little at a time. */
  firstClaim: string;
  level: number;
  /** A `crystal` is a proven pattern that has left the frame. A `retired` one is kept, and never served. */
  state: "active" | "crystal" | "retired";
  /** When it entered, or its evidence last held. */
  groundedAt: number;
  /** When a citation failed or its evidence was lost, unless it has been grounded since. */
  ungroundedAt: number | null;
  /** When an operator vouched for it, which stands in for a witnessed episode. */
  confirmedAt: number | null;
};

/** One episode that held as evidence for a pattern. */
export type Citation = { id: string; pattern: string; episode: string; wrap: string; why: string };

export const patterns: RecordKind<Pattern> = {
  name: "pattern",
  table: "patterns",
  version: 1,
  fields: {
    name: "text",
    claim: "text",
    firstClaim: "text",
    level: "plain",
    state: "plain",
    groundedAt: "plain",
    ungroundedAt: "plain",
    confirmedAt: "plain",
  },
  searchable: ({ name, claim, state }) => (state === "crystal" ? { text: `${name} ${claim}` } : undefined),
};

export const citations: RecordKind<Citation> = {
  name: "citation",
  table: "citations",
  version: 1,
  fields: { pattern: "plain", episode: "plain", wrap: "plain", why: "text" },
};

/** A pattern as it enters. */
export function newPattern(id: string, { name, claim }: Pick<Pattern, "name" | "claim">, now: number): Pattern {
  const marks = { groundedAt: now, ungroundedAt: null, confirmedAt: null };
  return { id, name, claim, firstClaim: claim, level: 1, state: "active", ...marks };
}

/** Every pattern that is not retired: the highest level first, and within a level the one that was grounded last. */
export function listPatterns(reader: Reader): Promise<Pattern[]> {
  const standing = reader.from(patterns).selectAll().where("state", "!=", "retired");
  return standing.orderBy("level", "desc").orderBy("groundedAt", "desc").orderBy("id").execute();
}

/** The pattern with this id, or the one that now has this name. */
export async function findPattern(reader: Reader, nameOrId: string): Promise<Pattern | undefined> {
  return (await reader.get(patterns, nameOrId)) ?? (await listPatterns(reader)).find(({ name }) => name === nameOrId);
}

export async function requirePattern(reader: Reader, nameOrId: string): Promise<Pattern> {
  const pattern = await findPattern(reader, nameOrId);
  if (pattern && pattern.state !== "retired") return pattern;
  throw new BelayError("input", "not-found", `There is no pattern named ${nameOrId}.`);
}

/** The citations that name any of these patterns, or any of these episodes. */
export async function citationsOf(
  reader: Reader,
  side: "pattern" | "episode",
  ids: readonly string[],
): Promise<Citation[]> {
  const found: Citation[][] = [];
  for (const page of chunks(ids, 1_000)) {
    found.push(await reader.from(citations).selectAll().where(side, "in", page).execute());
  }
  return found.flat();
}

/** The patterns that cite any of these episodes, in whatever state. */
export async function patternsCiting(reader: Reader, episodeIds: readonly string[]): Promise<Pattern[]> {
  const citing = await citationsOf(reader, "episode", episodeIds);
  return reader.getMany(patterns, [...new Set(citing.map(({ pattern }) => pattern))]);
}
