import type { Reader, RecordKind } from "@belay/store";
import { type Episode, episodes } from "../episode.ts";

/** One consolidation. Its id is the token that `prepare` hands out and `save` spends. */
export type Wrap = {
  id: string;
  state: "open" | "saved" | "cancelled";
  /** It froze the episodes whose `seq` is above `after` and at most `through`. */
  after: number;
  through: number;
  at: number;
};

export const wraps: RecordKind<Wrap> = {
  name: "wrap",
  table: "wraps",
  version: 1,
  fields: { state: "plain", after: "plain", through: "plain", at: "plain" },
};

export function frozenEpisodes(reader: Reader, { after, through }: Wrap): Promise<Episode[]> {
  return reader
    .from(episodes)
    .selectAll()
    .where("seq", ">", after)
    .where("seq", "<=", through)
    .orderBy("seq")
    .execute();
}
