import { type Actor, BelayError, requirePerson } from "@belay/contracts";
import type { Reader, Store } from "@belay/store";
import { asData, byteLength, sharedTerms } from "@belay/text";
import { type Episode, episodes, liveEpisodes, requireLive } from "./episode.ts";

/** Every pin is in every frame, in full, so the limit is kept when one is added. */
const MAX_PINNED_BYTES = 1_500;
const LABEL_BYTES = 60;

/** The standing notes, the one that was pinned last first. */
export function pinnedEpisodes(reader: Reader): Promise<Episode[]> {
  return liveEpisodes(reader).selectAll().where("pinnedAt", "is not", null).orderBy("pinnedAt", "desc").execute();
}

/** The standing notes that share a term with a text, such as the command that is about to run. */
export async function standingNotes(reader: Reader, text: string): Promise<Episode[]> {
  return (await pinnedEpisodes(reader)).filter(({ content }) => sharedTerms(content, text).length > 0);
}

export async function pinEpisode(store: Store, actor: Actor, id: string): Promise<Episode> {
  requirePerson(actor, "pin an episode");
  return store.write(actor, async (tx) => {
    await requireLive(tx, id);
    const pinned = await tx.update(episodes, "episode.pin", id, { pinnedAt: tx.now });
    const bytes = (await pinnedEpisodes(tx)).reduce(
      (sum, pin) => sum + byteLength(asData(pin.content)) + LABEL_BYTES,
      0,
    );
    if (bytes <= MAX_PINNED_BYTES) return pinned;
    const message = `The standing notes would come to ${bytes} bytes, and the frame has room for ${MAX_PINNED_BYTES}. Unpin one, or pin a shorter episode.`;
    throw new BelayError("refused", "pins-too-long", message);
  });
}

export async function unpinEpisode(store: Store, actor: Actor, id: string): Promise<Episode> {
  requirePerson(actor, "unpin an episode");
  return store.write(actor, (tx) => tx.update(episodes, "episode.unpin", id, { pinnedAt: null }));
}
