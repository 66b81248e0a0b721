import type { Reader, Transaction } from "@belay/store";
import { type Episode, episodes } from "./episode.ts";
import { citationsOf, type Pattern, PROVEN, patterns } from "./pattern.ts";

/** A citation, with the live episode that it names. */
export interface Evidence {
  episode: Episode;
  wrap: string;
  why: string;
}

/** What counts for a pattern, oldest first. Superseded episodes do not. */
export async function evidenceFor(reader: Reader, patternId: string): Promise<Evidence[]> {
  const cited = await citationsOf(reader, "pattern", [patternId]);
  const named = await reader.getMany(
    episodes,
    cited.map(({ episode }) => episode),
  );
  const live = new Map(named.filter(({ supersededBy }) => !supersededBy).map((episode) => [episode.id, episode]));
  const evidence = cited.flatMap(({ episode: id, wrap, why }) => {
    const episode = live.get(id);
    return episode ? { episode, wrap, why } : [];
  });
  return evidence.sort((one, other) => one.episode.seq - other.episode.seq);
}

/**
 * The highest level that evidence bears: one for each wrap that it came from, and {@link PROVEN} only if more than an
 * agent's word is behind it. It is 0 for no evidence.
 */
export function supportedLevel(
  evidence: readonly { wrap: string; episode: Pick<Episode, "basis"> }[],
  confirmed = false,
): number {
  const vouchedFor = confirmed || evidence.some(({ episode }) => episode.basis !== "claimed");
  return Math.min(new Set(evidence.map(({ wrap }) => wrap)).size, vouchedFor ? PROVEN : PROVEN - 1);
}

/** Lowers each pattern to what its evidence still bears, and returns those that changed. It never raises one. */
export async function levelAgain(tx: Transaction, affected: readonly Pattern[]): Promise<Pattern[]> {
  const changed: Pattern[] = [];
  for (const { id, level, state, ungroundedAt, confirmedAt } of affected) {
    const supported = supportedLevel(await evidenceFor(tx, id), confirmedAt !== null);
    if (supported >= level) continue;
    const lowered = {
      level: Math.max(1, supported),
      state: state === "crystal" ? "active" : state,
      ungroundedAt: supported === 0 ? (ungroundedAt ?? tx.now) : ungroundedAt,
    };
    changed.push(await tx.update(patterns, "pattern.relevel", id, lowered));
  }
  return changed;
}
