import type { Actor } from "@belay/contracts";
import { type Imported, importEpisodes, type NewEpisode } from "@belay/memory";
import type { Project } from "../project/project.ts";

/** A file does not show who wrote it, so an episode is `claimed` unless its reader knows better, whoever imports it. */
export function takeEpisodes(
  { store, progress }: Project,
  caller: Actor,
  read: AsyncIterable<NewEpisode> | Iterable<NewEpisode>,
): Promise<Imported> {
  async function* claimed(): AsyncGenerator<NewEpisode> {
    for await (const episode of read) yield { basis: "claimed", ...episode };
  }
  const onProgress = ({ episodes, duplicates }: Imported): void => progress?.(`Read ${episodes + duplicates} episodes`);
  return importEpisodes(store, caller, claimed(), { onProgress });
}
