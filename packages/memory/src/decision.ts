import type { Reader, RecordQuery } from "@belay/store";
import { type Episode, liveEpisodes } from "./episode.ts";
import { dayOf } from "./time.ts";

export interface Decision {
  decider: string;
  date: string;
  rationale: string | undefined;
  premises: string[];
  /** The decider's own words. Without them, the episode is somebody's paraphrase. */
  words: string | undefined;
}

/** What an episode holds as a decision, if it is one. */
export function decisionOf(episode: Episode): Decision | undefined {
  const { decider, at, rationale, premises, basis, quote, file, content, author } = episode;
  if (decider === null) return undefined;
  // A file's words are nobody's own, and a person who reports another's decision does not speak for them.
  const spoken = (file ? undefined : quote) ?? (decider === author ? content : undefined);
  return {
    decider,
    date: dayOf(at),
    rationale: rationale ?? undefined,
    premises: JSON.parse(premises ?? "[]"),
    words: basis === "human" ? spoken : undefined,
  };
}

export function liveDecisions(reader: Reader): RecordQuery<Episode> {
  return liveEpisodes(reader).where("decider", "is not", null);
}
