import { type Actor, BelayError, parseInput, requirePerson } from "@belay/contracts";
import type { Store, Transaction } from "@belay/store";
import { associate } from "../association.ts";
import { readContinuity } from "../continuity.ts";
import { proseBytes } from "../render/continuity.ts";
import { holdsBaton, releaseBaton } from "./baton.ts";
import { type Capture, captureDraft } from "./capture.ts";
import { type WrapDraft, wrapDraft } from "./draft.ts";
import type { Graduation } from "./graduation.ts";
import { findShrinkage, requireWithinBudget } from "./guards.ts";
import { nextVersion } from "./history.ts";
import { crystallise, savePatterns } from "./save-patterns.ts";
import { saveFacts, saveSections } from "./save-sections.ts";
import { countUnwrapped, type Wrap, wraps } from "./wrap.ts";

export interface SaveOptions {
  /** Whether a person is there, as your code knows it. An operator's wrap always is. */
  attended?: boolean | undefined;
  /** An operator's leave to cut the felt layer or the proven patterns to under half. */
  allowShrink?: boolean | undefined;
}

export interface SavedWrap {
  capture: false;
  version: number;
  patterns: Graduation[];
  /** The names of the patterns that became crystals. */
  crystals: string[];
  warnings: string[];
  /** How many episodes wait for the next wrap. */
  remaining: number;
}

/** It writes first and guards what results, since a refusal undoes the whole write. */
async function commit(tx: Transaction, wrap: Wrap, draft: WrapDraft, options: SaveOptions): Promise<SavedWrap> {
  const attended = tx.actor.kind === "operator" || options.attended === true;
  const before = await readContinuity(tx);
  await saveSections(tx, JSON.parse(wrap.schema), draft);
  await saveFacts(tx, draft);
  const { verdicts, warnings } = await savePatterns(tx, { wrap, draft, before, attended });
  const crystals = attended ? await crystallise(tx) : [];

  const after = await readContinuity(tx);
  if (draft.sections || draft.facts) requireWithinBudget(proseBytes(after.sections));
  const shrinkage = findShrinkage(before, after, draft);
  if (shrinkage && !options.allowShrink) {
    const message = `This would cut ${shrinkage}, which is under half. Keep more, or have a person save it with --allow-shrink.`;
    throw new BelayError("refused", "wrap-shrinks", message);
  }
  if (shrinkage) tx.note("wrap.shrink", wrap.id);

  const kept = await nextVersion(tx, after);
  await tx.update(wraps, "wrap.save", wrap.id, { state: "saved", ...kept });
  const citedTogether = verdicts.map(({ fresh }) => fresh.map(({ episode }) => episode.id));
  await associate(tx, citedTogether, draft.affect);
  await releaseBaton(tx);
  const patterns = verdicts.map(({ fresh: _, ...graduation }) => graduation);
  return { capture: false, version: kept.version, patterns, crystals, warnings, remaining: await countUnwrapped(tx) };
}

/**
 * Checks a draft's citations, computes each level, and commits all of it or nothing. Without the baton, the draft is
 * only captured.
 */
export async function saveWrap(
  store: Store,
  actor: Actor,
  given: WrapDraft,
  options: SaveOptions = {},
): Promise<SavedWrap | Capture> {
  const draft = parseInput(wrapDraft, given, "The wrap draft");
  if (options.allowShrink) requirePerson(actor, "allow a wrap to shrink the continuity");
  const saved = await store.write(actor, async (tx) => {
    const wrap = await tx.get(wraps, draft.token);
    if (wrap?.state !== "saved" && !(await holdsBaton(tx))) return undefined;
    if (wrap?.state === "open") return commit(tx, wrap, draft, options);
    const why = wrap ? `That wrap was already ${wrap.state}` : "No wrap has that token";
    throw new BelayError("refused", "wrap-not-open", `${why}. Prepare a new one.`);
  });
  return saved ?? captureDraft(store, actor, draft);
}
