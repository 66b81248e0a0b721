import { type Actor, BelayError, requirePerson } from "@belay/contracts";
import type { Reader, Store, Transaction } from "@belay/store";
import { supersede } from "./conflicts.ts";
import { type Dispute, disputes, leaveDisputes, sidesOf } from "./dispute.ts";
import { episodes } from "./episode.ts";
import { type Pattern, patterns, requirePattern } from "./pattern.ts";

/** The ruling that lets every side stand. */
export const BOTH = "both";

export interface Side {
  id: string;
  /** What else a ruling may call it: a pattern's name, or a fact's value. */
  name: string | undefined;
  text: string;
}

export async function readSides(reader: Reader, dispute: Dispute): Promise<Side[]> {
  if (dispute.cause === "contradiction") {
    return (await reader.getMany(patterns, sidesOf(dispute))).map(({ id, name, claim }) => ({ id, name, text: claim }));
  }
  return (await reader.getMany(episodes, sidesOf(dispute))).map(({ id, fact, content }) => ({
    id,
    name: fact?.slice(fact.indexOf("=") + 1).trim(),
    text: fact ? `${content} (${fact})` : content,
  }));
}

async function retire(tx: Transaction, ids: readonly string[]): Promise<void> {
  for (const id of ids) await tx.update(patterns, "pattern.retire", id, { state: "retired" });
  await leaveDisputes(tx, ids);
}

async function keepOnly(tx: Transaction, dispute: Dispute, kept: string): Promise<void> {
  const others = sidesOf(dispute).filter((side) => side !== kept);
  if (dispute.cause === "contradiction") return retire(tx, others);
  const value = dispute.cause === "fact" ? (await tx.get(episodes, kept))?.factValue : undefined;
  const wrong = (await tx.getMany(episodes, others)).filter(({ factValue }) => factValue !== value).map(({ id }) => id);
  await supersede(tx, wrong, kept);
}

/** Ends a dispute. `ruling` names the side that is right, and the others are superseded or retired; or it is `both`. */
export async function ruleOnDispute(
  store: Store,
  actor: Actor,
  id: string,
  ruling: string,
  reason?: string,
): Promise<Side | undefined> {
  requirePerson(actor, "rule on a dispute");
  return store.write(actor, async (tx) => {
    const dispute = await tx.get(disputes, id);
    if (!dispute) throw new BelayError("input", "not-found", `There is no dispute with the id ${id}.`);
    if (dispute.ruling) throw new BelayError("refused", "already-ruled", `The dispute ${id} has ended already.`);
    const sides = await readSides(tx, dispute);
    const kept = sides.findLast((side) => side.id === ruling || side.name === ruling);
    if (!kept && ruling !== BOTH) {
      const message = `Name the side that is right (${sides.map((side) => side.id).join(" or ")}), or say ${BOTH}.`;
      throw new BelayError("input", "unknown-ruling", message);
    }
    await tx.update(disputes, "dispute.rule", id, { ruling: kept?.id ?? BOTH, reason: reason ?? null });
    if (kept) await keepOnly(tx, dispute, kept.id);
    return kept;
  });
}

/** Lets a person's word stand in for a witnessed episode. The pattern must still climb on evidence. */
export async function confirmPattern(store: Store, actor: Actor, name: string): Promise<Pattern> {
  requirePerson(actor, "confirm a pattern");
  return store.write(actor, async (tx) => {
    const { id } = await requirePattern(tx, name);
    return tx.update(patterns, "pattern.confirm", id, { confirmedAt: tx.now });
  });
}

export async function retirePattern(store: Store, actor: Actor, name: string): Promise<Pattern> {
  requirePerson(actor, "retire a pattern outside a wrap");
  return store.write(actor, async (tx) => {
    const pattern = await requirePattern(tx, name);
    await retire(tx, [pattern.id]);
    return pattern;
  });
}
