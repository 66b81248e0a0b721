import type { Actor } from "@belay/contracts";
import { runningBatch, type Store, type Transaction } from "@belay/store";
import { fitLines } from "@belay/text";
import { readContinuity } from "../continuity.ts";
import { type Episode, episodes } from "../episode.ts";
import { renderContinuity } from "../render/continuity.ts";
import { SECTION_SCHEMAS, type SectionSchema } from "../section.ts";
import { DAY_MS } from "../time.ts";
import { holdsBaton } from "./baton.ts";
import { type Capture, EMPTY_CAPTURE } from "./capture.ts";
import { cancelOpenWraps } from "./history.ts";
import { instructionsFor } from "./instructions.ts";
import { countUnwrapped, episodesAfter, wrappedThrough, wraps } from "./wrap.ts";

const BATCH_EPISODES = 200;
const BATCH_BYTES = 40_000;
const STALE_MS = 7 * DAY_MS;

export interface PreparedWrap {
  capture: false;
  token: string;
  episodes: Episode[];
  /** How many more episodes wait for later wraps. */
  remaining: number;
  continuity: string;
  /** The names of the patterns that are offered for retirement. */
  stale: string[];
  instructions: string;
}

/** Where a running import's episodes begin. A wrap that went past them would leave them unwrapped for ever. */
async function firstUnpublished(tx: Transaction, after: number): Promise<number> {
  const running = await runningBatch(tx, episodes.table);
  if (running === undefined) return Number.MAX_SAFE_INTEGER;
  const staged = tx.fromAll(episodes).select("seq").where("seq", ">", after).where("batch", "=", running);
  return (await staged.orderBy("seq").limit(1).executeTakeFirst())?.seq ?? Number.MAX_SAFE_INTEGER;
}

/** The oldest episodes after `after` that a model can take in at once; at least one, if any waits. */
async function nextBatch(tx: Transaction, after: number): Promise<Episode[]> {
  const waiting = episodesAfter(tx, after).where("seq", "<", await firstUnpublished(tx, after));
  const oldest = await waiting.selectAll().orderBy("seq").limit(BATCH_EPISODES).execute();
  const contents = oldest.map(({ content }) => content);
  return oldest.slice(0, Math.max(1, fitLines(contents, BATCH_BYTES).length));
}

/** Freezes a batch of episodes and the sections' schema for one save. It replaces any wrap that was left open. */
export function prepareWrap(
  store: Store,
  actor: Actor,
  { schema = SECTION_SCHEMAS.default }: { schema?: SectionSchema | undefined } = {},
): Promise<PreparedWrap | Capture> {
  return store.write(actor, async (tx) => {
    if (!(await holdsBaton(tx))) return EMPTY_CAPTURE;
    await cancelOpenWraps(tx);
    const after = await wrappedThrough(tx);
    const batch = await nextBatch(tx, after);
    const frozen = { after, through: batch.at(-1)?.seq ?? after, schema: JSON.stringify(schema) };
    const unsaved = { state: "open", at: tx.now, author: actor.name, version: null, snapshot: null } as const;
    const { id } = await tx.insert(wraps, "wrap.prepare", { id: tx.newId(), ...frozen, ...unsaved });
    const continuity = await readContinuity(tx);
    const stale = continuity.patterns
      .filter(({ state, groundedAt }) => state === "active" && tx.now - groundedAt >= STALE_MS)
      .map(({ name }) => name);
    return {
      capture: false,
      token: id,
      episodes: batch,
      remaining: (await countUnwrapped(tx)) - batch.length,
      continuity: renderContinuity(continuity),
      stale,
      instructions: instructionsFor(schema, stale),
    };
  });
}
