import type { Actor } from "@belay/contracts";
import { type NewEpisode, recordEpisode } from "@belay/memory";
import type { Project } from "../project/project.ts";

/** A file does not show who wrote it, so an episode is `claimed` unless its reader knows better, whoever imports it. */
export async function takeEpisodes(
  { store }: Project,
  caller: Actor,
  read: AsyncIterable<NewEpisode> | Iterable<NewEpisode>,
): Promise<{ episodes: number; duplicates: number }> {
  const all: NewEpisode[] = [];
  for await (const episode of read) all.push({ basis: "claimed", ...episode });
  let duplicates = 0;
  for (const episode of all) if ((await recordEpisode(store, caller, episode)).repeat) duplicates++;
  return { episodes: all.length - duplicates, duplicates };
}
