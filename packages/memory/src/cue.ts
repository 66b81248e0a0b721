import { investigate, type Reader, type RecordKind, type Row } from "@belay/store";
import { type Episode, episodes } from "./episode.ts";
import { type Loop, loops } from "./loop.ts";
import { type Pattern, patterns, patternsCiting } from "./pattern.ts";
import { MAX_OF_OTHER_KINDS } from "./recall.ts";
import { bearsOn, type Cue, cueOf } from "./relevance.ts";
import { updatesFirst } from "./updates.ts";

export const MAX_CUED_EPISODES = 3;
/** The share of the best score at which an episode comes along with one that bears on the prompt. */
const NEARLY_AS_GOOD = 0.7;
/** A prompt says what it wants at its start or its end. The middle of a long one is pasted data. */
const END_CHARACTERS = 2_000;

/** What a prompt calls to mind. */
export interface Cued {
  crystals: Pattern[];
  loops: Loop[];
  episodes: Episode[];
}

function endsOf(prompt: string): string {
  if (prompt.length <= 2 * END_CHARACTERS) return prompt;
  return `${prompt.slice(0, END_CHARACTERS)}\n${prompt.slice(-END_CHARACTERS)}`;
}

async function cuedEpisodes(reader: Reader, text: string, cue: Cue): Promise<Episode[]> {
  const findings = await investigate(reader, episodes, text, { limit: MAX_CUED_EPISODES, effort: "quick" });
  const { matches } = findings;
  const bears = matches.map(({ record }) => bearsOn(cue, { text: record.content, author: record.author }, findings));
  if (!bears.includes(true)) return [];
  const floor = NEARLY_AS_GOOD * (matches[0]?.score ?? 0);
  const found = matches.map(({ record }) => record);
  const cued = matches.filter(({ score }, at) => bears[at] || score >= floor).map(({ record }) => record);
  return updatesFirst(cued, text, found);
}

async function cuedByOwnWords<R extends Row>(
  reader: Reader,
  kind: RecordKind<R>,
  text: string,
  cue: Cue,
): Promise<R[]> {
  const findings = await investigate(reader, kind, text, { limit: MAX_OF_OTHER_KINDS, effort: "quick" });
  const records = findings.matches.map(({ record }) => record);
  return records.filter((record) => bearsOn(cue, { text: kind.searchable?.(record)?.text ?? "" }, findings));
}

/** What a prompt calls to mind by itself: a few memories that bear on it, and usually none. */
export async function recallOnCue(reader: Reader, prompt: string): Promise<Cued> {
  const text = endsOf(prompt);
  const cue = cueOf(text);
  if (!cue) return { crystals: [], loops: [], episodes: [] };
  const found = await cuedEpisodes(reader, text, cue);
  const citing = await patternsCiting(
    reader,
    found.map(({ id }) => id),
  );
  const all = [
    ...(await cuedByOwnWords(reader, patterns, text, cue)),
    ...citing.filter(({ state }) => state === "crystal"),
  ];
  const crystals = [...new Map(all.map((crystal) => [crystal.id, crystal])).values()].slice(0, MAX_OF_OTHER_KINDS);
  return { crystals, loops: await cuedByOwnWords(reader, loops, text, cue), episodes: found };
}
