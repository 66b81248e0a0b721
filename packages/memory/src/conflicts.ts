import type { Transaction } from "@belay/store";
import { type Dispute, disputesBySide, leaveDisputes, openDispute } from "./dispute.ts";
import { type Episode, episodes, liveEpisodes } from "./episode.ts";
import { levelAgain } from "./level.ts";
import { patternsCiting } from "./pattern.ts";

/** Takes episodes out of service in favour of another, and levels again the patterns that rested on them. */
export async function supersede(tx: Transaction, wrong: readonly string[], by: string): Promise<void> {
  for (const id of wrong) await tx.update(episodes, "episode.supersede", id, { supersededBy: by, pinnedAt: null });
  await leaveDisputes(tx, wrong);
  await levelAgain(tx, await patternsCiting(tx, wrong));
}

/** An agent may not overrule a person, who spoke or pinned the episode, nor settle what waits for one. */
async function maySupersede(tx: Transaction, { id, basis, pinnedAt }: Episode): Promise<boolean> {
  if (tx.actor.kind === "operator") return true;
  return basis !== "human" && pinnedAt === null && !(await disputesBySide(tx)).has(id);
}

async function disputeFact(tx: Transaction, { factKey, factValue }: Episode): Promise<Dispute | undefined> {
  if (factKey === null) return undefined;
  const stated = await liveEpisodes(tx).select(["id", "seq", "factValue"]).where("factKey", "=", factKey).execute();
  if (stated.every((other) => other.factValue === factValue)) return undefined;
  const sides = stated.sort((one, other) => one.seq - other.seq).map(({ id }) => id);
  return openDispute(tx, "fact", sides);
}

/** The conflict gate, for an episode that is now stored. It returns the dispute that the episode is in, if any. */
export async function settleConflicts(
  tx: Transaction,
  episode: Episode,
  replaced: Episode | undefined,
): Promise<Dispute | undefined> {
  if (!replaced) return disputeFact(tx, episode);
  const allowed = await maySupersede(tx, replaced);
  if (allowed) await supersede(tx, [replaced.id], episode.id);
  const aboutFact = await disputeFact(tx, episode);
  return allowed ? aboutFact : openDispute(tx, "supersession", [replaced.id, episode.id]);
}
