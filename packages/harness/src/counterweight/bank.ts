import { systemActor } from "@belay/contracts";
import { episodes, recordEpisode } from "@belay/memory";
import type { Reader, Store } from "@belay/store";
import { clip, redact } from "@belay/text";
import type { Project } from "../project/project.ts";
import { type Correction, readCorrections } from "./corrections.ts";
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

/** The bank, latest first. A lesson whose episode was forgotten or superseded is not in it. */
export async function readLessons(reader: Reader): Promise<Lesson[]> {
  const entries = await reader.from(bank).select("episode").orderBy("at", "desc").limit(MAX_ENTRIES).execute();
  const times = new Map<string, number>();
  for (const { episode } of entries) times.set(episode, (times.get(episode) ?? 0) + 1);
  const found = await reader.getMany(episodes, [...times.keys()]);
  return found
    .filter(({ supersededBy }) => supersededBy === null)
    .map(({ id, content }) => ({ episode: id, text: clip(content, MAX_LESSON_BYTES), times: times.get(id) ?? 0 }));
}

/** Memory adds no episode for a repeat, and gives the one that already said it. */
async function episodeFor(store: Store, { lesson }: Correction): Promise<string> {
  if (typeof lesson === "string") return lesson;
  const content = clip(redact(lesson.content), MAX_LESSON_BYTES);
  return (await recordEpisode(store, systemActor(), { ...lesson, content })).id;
}

/** Brings the corrections that are new since last time into the bank. Repeats collapse into one lesson. */
export async function consolidateCorrections({ store }: Pick<Project, "store">): Promise<{ added: number }> {
  const banked = new Set((await store.from(bank).select("id").execute()).map(({ id }) => id));
  const fresh = (await readCorrections(store)).filter(({ id }) => !banked.has(id));
  for (const correction of fresh) {
    const entry = { id: correction.id, episode: await episodeFor(store, correction) };
    await store.write(systemActor(), (tx) => tx.put(bank, "counterweight.bank", { ...entry, at: tx.now }));
  }
  return { added: fresh.length };
}
