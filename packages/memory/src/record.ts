import { type Actor, BASES, parseInput } from "@belay/contracts";
import type { Store } from "@belay/store";
import { z } from "zod";
import { EPISODE_TYPES, type Episode, episodes } from "./episode.ts";

const MAX_CONTENT_LENGTH = 20_000;
const label = z.string().min(1).max(1_000);

export const newEpisode = z.strictObject({
  content: z.string().trim().min(1).max(MAX_CONTENT_LENGTH),
  type: z.enum(EPISODE_TYPES).optional(),
  basis: z.enum(BASES).optional(),
  quote: z.string().min(1).max(MAX_CONTENT_LENGTH).optional(),
  file: label.optional(),
  receipt: label.optional(),
  at: z.int().optional(),
  session: label.optional(),
  author: label.optional(),
  ref: label.optional(),
});
export type NewEpisode = z.input<typeof newEpisode>;

/** Appends an episode. Your code resolves its `basis`: never let the model state one. */
export async function recordEpisode(store: Store, actor: Actor, episode: NewEpisode): Promise<Episode> {
  const given = parseInput(newEpisode, episode, "The episode");
  return store.write(actor, async (tx) => {
    const last = await tx.from(episodes).select("seq").orderBy("seq", "desc").limit(1).executeTakeFirst();
    return tx.insert(episodes, "episode.record", {
      id: tx.newId(),
      seq: (last?.seq ?? 0) + 1,
      type: given.type ?? "observation",
      content: given.content,
      basis: given.basis ?? (actor.kind === "operator" ? "human" : "claimed"),
      quote: given.quote ?? null,
      file: given.file ?? null,
      receipt: given.receipt ?? null,
      at: given.at ?? tx.now,
      session: given.session ?? actor.session ?? null,
      author: given.author ?? actor.name,
      ref: given.ref ?? null,
    });
  });
}
