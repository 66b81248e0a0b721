import type { Actor } from "@belay/contracts";
import type { Store } from "@belay/store";
import { MAX_PROSE_BYTES, PROSE_SECTIONS, readContinuity, renderContinuity } from "../continuity.ts";
import { type Episode, episodes } from "../episode.ts";
import { wraps } from "./wrap.ts";

const MAX_EPISODES = 200;

const INSTRUCTIONS = `Consolidate these episodes into a draft, and save it with this token:
{"token": "…", "sections": {"State": "…"}, "patterns": [{"name": "kebab-case", "claim": "…", "evidence": [{"episode": "<id>", "why": "…"}]}]}
Sections (${PROSE_SECTIONS.join(", ")}) are prose, ${MAX_PROSE_BYTES} bytes in all. What the draft leaves out stays as it is.
A pattern is a lesson that goes beyond one episode. Cite only episodes listed here, and say why in each episode's own terms.
Never state a level. It is computed: one step up a wrap when every citation holds, and one step down when any fails.`;

export interface PreparedWrap {
  token: string;
  episodes: Episode[];
  continuity: string;
  instructions: string;
}

/** Freezes the oldest unwrapped episodes for one save. It takes the place of any wrap that was left open. */
export function prepareWrap(store: Store, actor: Actor): Promise<PreparedWrap> {
  return store.write(actor, async (tx) => {
    for (const { id } of await tx.from(wraps).select("id").where("state", "=", "open").execute()) {
      await tx.update(wraps, "wrap.cancel", id, { state: "cancelled" });
    }
    const saved = await tx
      .from(wraps)
      .select("through")
      .where("state", "=", "saved")
      .orderBy("through", "desc")
      .limit(1)
      .executeTakeFirst();
    const after = saved?.through ?? 0;
    const frozen = await tx
      .from(episodes)
      .selectAll()
      .where("seq", ">", after)
      .orderBy("seq")
      .limit(MAX_EPISODES)
      .execute();
    const through = frozen.at(-1)?.seq ?? after;
    const wrap = await tx.insert(wraps, "wrap.prepare", {
      id: tx.newId(),
      state: "open",
      after,
      through,
      at: tx.now,
      schema: "[]",
      author: actor.name,
      version: null,
      snapshot: null,
    });
    const continuity = renderContinuity(await readContinuity(tx));
    return { token: wrap.id, episodes: frozen, continuity, instructions: INSTRUCTIONS };
  });
}
