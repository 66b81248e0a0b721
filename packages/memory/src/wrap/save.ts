import { type Actor, BelayError, parseInput } from "@belay/contracts";
import type { Store, Transaction } from "@belay/store";
import { MAX_PROSE_BYTES, proseBytes, readContinuity } from "../continuity.ts";
import { citations, newPattern, type Pattern, patterns } from "../pattern.ts";
import { sections } from "../section.ts";
import { type DraftPattern, type WrapDraft, wrapDraft } from "./draft.ts";
import { type Graduation, graduate } from "./graduation.ts";
import { frozenEpisodes, wraps } from "./wrap.ts";

async function applyGraduation(
  tx: Transaction,
  wrap: string,
  draft: DraftPattern,
  before: Pattern | undefined,
  { level, outcome, reasons }: Graduation,
): Promise<void> {
  if (before && outcome === "dropped") await tx.update(patterns, "pattern.drop", before.id, { level });
  if (reasons.length > 0) return;
  const { name, claim, evidence } = draft;
  const { id } = await tx.put(patterns, "pattern.ground", {
    ...(before ?? newPattern(tx.newId(), { name, claim }, tx.now)),
    claim,
    level,
    groundedAt: tx.now,
  });
  await tx.insertMany(
    citations,
    "pattern.cite",
    evidence.map(({ episode, why }) => ({ id: tx.newId(), pattern: id, episode, wrap, why })),
  );
}

/** Checks a draft's citations, computes each level, and commits all of it or nothing. */
export async function saveWrap(store: Store, actor: Actor, given: WrapDraft): Promise<{ patterns: Graduation[] }> {
  const draft = parseInput(wrapDraft, given, "The wrap draft");
  return store.write(actor, async (tx) => {
    const wrap = await tx.get(wraps, draft.token);
    if (wrap?.state !== "open") {
      const why = wrap ? `That wrap was already ${wrap.state}` : "No wrap has that token";
      throw new BelayError("refused", "wrap-not-open", `${why}. Prepare a new one.`);
    }
    const continuity = await readContinuity(tx);
    const bytes = proseBytes({ ...continuity.prose, ...draft.sections });
    if (bytes > MAX_PROSE_BYTES) {
      const message = `The sections come to ${bytes} bytes, and the frame has room for ${MAX_PROSE_BYTES}. Shorten them and save again.`;
      throw new BelayError("refused", "wrap-too-long", message);
    }
    const frozen = new Map((await frozenEpisodes(tx, wrap)).map((episode) => [episode.id, episode]));

    const graduations: Graduation[] = [];
    for (const pattern of draft.patterns ?? []) {
      const before = continuity.patterns.find(({ name }) => name === pattern.name);
      const graduation = graduate(pattern, before, frozen);
      await applyGraduation(tx, wrap.id, pattern, before, graduation);
      graduations.push(graduation);
    }
    for (const [id, text] of Object.entries(draft.sections ?? {}))
      await tx.put(sections, "section.write", { id, heading: id, role: "state", position: 0, text });
    await tx.update(wraps, "wrap.save", wrap.id, { state: "saved", at: tx.now });
    return { patterns: graduations };
  });
}
