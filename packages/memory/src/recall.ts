import type { Basis } from "@belay/contracts";
import { type Reader, type RecordKind, type RecordQuery, type Row, search } from "@belay/store";
import { meaningfulWords, sharedTerms } from "@belay/text";
import { type Episode, type EpisodeType, episodes, liveEpisodes } from "./episode.ts";
import { type Loop, loops } from "./loop.ts";
import { type Pattern, patterns } from "./pattern.ts";
import { COMPARED, updatesFirst } from "./updates.ts";

/** How many crystals, and how many loops, are served at once. */
export const MAX_OF_OTHER_KINDS = 2;

export interface RecallOptions {
  limit?: number | undefined;
  type?: EpisodeType | undefined;
  basis?: Basis | undefined;
  /** The whole name, as it was recorded. */
  author?: string | undefined;
  /** Milliseconds since the epoch. Both ends count. */
  since?: number | undefined;
  until?: number | undefined;
}

function filtered(
  all: RecordQuery<Episode>,
  { type, basis, author, since, until }: RecallOptions,
): RecordQuery<Episode> {
  let query = all;
  if (type !== undefined) query = query.where("type", "=", type);
  if (basis !== undefined) query = query.where("basis", "=", basis);
  if (author !== undefined) query = query.where("author", "=", author);
  if (since !== undefined) query = query.where("at", ">=", since);
  if (until !== undefined) query = query.where("at", "<=", until);
  return query;
}

/** The episodes that best match a query, best first. Any text is a valid query. */
export async function recall(reader: Reader, query: string, options: RecallOptions = {}): Promise<Episode[]> {
  const { limit = 10 } = options;
  const matches = await search(reader, episodes, query, {
    limit: Math.max(limit, COMPARED),
    where: (all) => filtered(all, options),
  });
  const ranked = matches.map(({ record }) => record);
  return updatesFirst(ranked, query).slice(0, limit);
}

async function closeMatches<R extends Row>(reader: Reader, kind: RecordKind<R>, query: string): Promise<R[]> {
  const records = (await search(reader, kind, query, { limit: MAX_OF_OTHER_KINDS })).map(({ record }) => record);
  const isClose = (record: R): boolean =>
    sharedTerms(query, kind.searchable?.(record)?.text ?? "").length >= Math.min(2, meaningfulWords(query).length || 1);
  return records.filter(isClose);
}

/** The crystals and open loops that share two words with a query, or its only one. */
export async function recallCrystalsAndLoops(
  reader: Reader,
  query: string,
): Promise<{ crystals: Pattern[]; loops: Loop[] }> {
  return { crystals: await closeMatches(reader, patterns, query), loops: await closeMatches(reader, loops, query) };
}

/** The episodes that were recorded last, newest first. */
export function latestEpisodes(reader: Reader, limit: number): Promise<Episode[]> {
  return liveEpisodes(reader).selectAll().orderBy("seq", "desc").limit(limit).execute();
}
