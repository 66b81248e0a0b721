import { type Reader, search } from "@belay/store";
import { sharedTerms } from "@belay/text";
import { type Episode, episodes, liveEpisodes } from "./episode.ts";

const MAX_CUED = 3;
const MIN_CUE_TERMS = 2;

/** The episodes that best match a query, best first. */
export async function recall(
  reader: Reader,
  query: string,
  { limit = 10 }: { limit?: number | undefined } = {},
): Promise<Episode[]> {
  const matches = await search(reader, episodes, query, { limit });
  return reader.getMany(
    episodes,
    matches.map(({ id }) => id),
  );
}

/** What a prompt calls to mind by itself: at most three episodes, and none unless they bear on it. */
export async function recallOnCue(reader: Reader, prompt: string): Promise<Episode[]> {
  const matches = await search(reader, episodes, prompt, { limit: MAX_CUED });
  return reader.getMany(
    episodes,
    matches.filter(({ record }) => sharedTerms(prompt, record.content).length >= MIN_CUE_TERMS).map(({ id }) => id),
  );
}

/** The episodes that were recorded last, newest first. */
export function latestEpisodes(reader: Reader, limit: number): Promise<Episode[]> {
  return liveEpisodes(reader).selectAll().orderBy("seq", "desc").limit(limit).execute();
}
