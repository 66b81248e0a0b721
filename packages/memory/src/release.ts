import type { Transaction } from "@belay/store";
import { associations } from "./association.ts";
import { leaveDisputes } from "./dispute.ts";
import { levelAgain } from "./level.ts";
import { citations, citationsOf, type Pattern, patternsCiting } from "./pattern.ts";

/** Undoes all that rests on episodes that are being erased, and returns the patterns that were levelled again. */
export async function releaseEpisodes(tx: Transaction, ids: readonly string[]): Promise<Pattern[]> {
  const gone = new Set(ids);
  const affected = await patternsCiting(tx, ids);
  for (const { id } of await citationsOf(tx, "episode", ids)) await tx.remove(citations, "citation.forget", id);
  for (const { id, one, other } of await tx.from(associations).select(["id", "one", "other"]).execute()) {
    if (gone.has(one) || gone.has(other)) await tx.remove(associations, "association.forget", id);
  }
  await leaveDisputes(tx, ids);
  return levelAgain(tx, affected);
}
