import type { Basis } from "@belay/contracts";
import type { RecordKind } from "@belay/store";

export const EPISODE_TYPES = ["observation", "decision", "tension", "question", "outcome", "context"] as const;
export type EpisodeType = (typeof EPISODE_TYPES)[number];

/** One thing that happened or was learnt. Its content never changes. */
export type Episode = {
  id: string;
  /** Its place in the order of recording, from 1 in each scope. */
  seq: number;
  type: EpisodeType;
  content: string;
  basis: Basis;
  /** The words on which the basis rests, and the file or receipt in which they were found. */
  quote: string | null;
  file: string | null;
  receipt: string | null;
  /** When it happened. */
  at: number;
  session: string | null;
  /** Whose words or work it tells of; by default, whoever recorded it. */
  author: string;
  /** The caller's own id for it. */
  ref: string | null;
};

export const episodes: RecordKind<Episode> = {
  name: "episode",
  table: "episodes",
  version: 1,
  fields: {
    seq: "plain",
    type: "plain",
    content: "text",
    basis: "plain",
    quote: "text",
    file: "plain",
    receipt: "plain",
    at: "plain",
    session: "plain",
    author: "text",
    ref: "plain",
  },
  searchable: ({ content }) => ({ text: content }),
};
