import { systemActor } from "@belay/contracts";
import { episodes, recordEpisode } from "@belay/memory";
import type { Reader } from "@belay/store";
import { clip, redact } from "@belay/text";
import type { Project } from "../project/project.ts";
import { readCorrections } from "./corrections.ts";
import { bank } from "./records.ts";

const MAX_LESSON_BYTES = 1_000;
/** A stop reads no more of the bank than its latest entries. */
const MAX_ENTRIES = 2_000;

/** One or more corrections that say the same. */
export interface Lesson {
  episode: string;
  text: string;
  times: number;
}

/** The bank, latest first. A lesson whose episode was forgotten is not in it. */
export async function readLessons(reader: Reader): Promise<Lesson[]> {
  const entries = await reader.from(bank).select("episode").orderBy("at", "desc").limit(MAX_ENTRIES).execute();
  const times = new Map<string, number>();
  for (const { episode } of entries) times.set(episode, (times.get(episode) ?? 0) + 1);
  const found = await reader.getMany(episodes, [...times.keys()]);
  return found.map(({ id, content }) => ({ episode: id, text: content, times: times.get(id) ?? 0 }));
}

/** Brings the corrections that are new since last time into the bank. Repeats collapse into one lesson. */
export async function consolidateCorrections({ store }: Pick<Project, "store">): Promise<{ added: number }> {
  const corrections = await readCorrections(store);
  const banked = new Set((await store.from(bank).select("id").execute()).map(({ id }) => id));
  const episodeOf = new Map((await readLessons(store)).map(({ text, episode }) => [text, episode]));
  const fresh = corrections.filter(({ id }) => !banked.has(id));
  for (const { id, text } of fresh) {
    const content = clip(redact(text), MAX_LESSON_BYTES).trim();
    // An agent may have chosen these words, as it does a denied command's, so they prove nothing in a wrap.
    const episode =
      episodeOf.get(content) ?? (await recordEpisode(store, systemActor(), { content, basis: "claimed", ref: id })).id;
    episodeOf.set(content, episode);
    await store.write(systemActor(), (tx) => tx.put(bank, "counterweight.bank", { id, episode, at: tx.now }));
  }
  return { added: fresh.length };
}
