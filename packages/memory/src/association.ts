import type { Reader, RecordKind, Transaction } from "@belay/store";
import { episodes } from "./episode.ts";
import { countSavedWraps } from "./wrap/wrap.ts";

const WITHIN_PATTERN = 1;
const WITHIN_WRAP = 0.3;
const MOST_FROM_AFFECT = 0.5;
const DECAY = 0.9;
const STRONGEST = 10;
const WEAKEST = 0.1;

/** Two episodes that were cited together. It is there to look at: recall does not follow it. */
export type Association = {
  id: string;
  one: string;
  other: string;
  /** As it stood once `round` wraps had been saved. Decay is computed from there, so a wrap rewrites no old row. */
  strength: number;
  round: number;
  affect: string | null;
};

export const associations: RecordKind<Association> = {
  name: "association",
  table: "associations",
  version: 1,
  fields: { one: "plain", other: "plain", strength: "plain", round: "plain", affect: "text" },
};

/** How a wrap's work felt, and how strongly, from 0 to 1. */
export interface Affect {
  tag: string;
  intensity: number;
}

async function decayed(reader: Reader): Promise<Association[]> {
  const round = await countSavedWraps(reader);
  const all = await reader.from(associations).selectAll().orderBy("id").execute();
  return all.map((link) => ({ ...link, round, strength: link.strength * DECAY ** (round - link.round) }));
}

/** The associations between live episodes, at today's strength, strongest first. */
export async function listAssociations(reader: Reader): Promise<Association[]> {
  const all = await decayed(reader);
  const ends = await reader.getMany(episodes, [...new Set(all.flatMap(({ one, other }) => [one, other]))]);
  const live = new Set(ends.filter(({ supersededBy }) => !supersededBy).map(({ id }) => id));
  return all.filter(({ one, other }) => live.has(one) && live.has(other)).sort((a, b) => b.strength - a.strength);
}

/**
 * Links the episodes that a wrap, now saved, cited: each of `groups` is one pattern's. An episode is cited in one wrap
 * only, so every pair is new. Links that have faded are dropped.
 */
export async function associate(tx: Transaction, groups: readonly string[][], affect?: Affect): Promise<void> {
  const faded = (await decayed(tx)).filter(({ strength }) => strength < WEAKEST).map(({ id }) => id);
  await tx.removeMany(associations, "association.fade", faded);
  const round = await countSavedWraps(tx);
  const cited = [...new Set(groups.flat())].sort();
  const links = cited.flatMap((one, index) => {
    const itsGroups = groups.filter((group) => group.includes(one));
    return cited.slice(index + 1).map((other) => {
      const together = itsGroups.filter((group) => group.includes(other)).length;
      const gain = together > 0 ? together * WITHIN_PATTERN : WITHIN_WRAP;
      const strength = Math.min(STRONGEST, gain * (1 + MOST_FROM_AFFECT * (affect?.intensity ?? 0)));
      return { id: tx.newId(), one, other, strength, round, affect: affect?.tag ?? null };
    });
  });
  await tx.insertMany(associations, "association.form", links);
}
