import { BelayError } from "@belay/contracts";
import type { Transaction } from "@belay/store";
import type { Continuity } from "../continuity.ts";
import { disputes, openDispute, sidesOf } from "../dispute.ts";
import { evidenceFor } from "../level.ts";
import { listPatterns, newPattern, type Pattern, patterns } from "../pattern.ts";
import { isSameClaim } from "../wording/compare.ts";
import type { DraftPattern, WrapDraft } from "./draft.ts";
import type { Candidate } from "./graduation.ts";

/** A wrap that could take a side away could settle a dispute, which only a ruling may. */
async function retire(tx: Transaction, { id, name }: Pattern, { disputed }: Continuity): Promise<void> {
  if (disputed.has(id)) {
    const message = `${name} is disputed, so it stays as it is until a person rules. Leave it out, and save again.`;
    throw new BelayError("refused", "disputed", message);
  }
  await tx.update(patterns, "pattern.retire", id, { state: "retired" });
}

async function admit(tx: Transaction, draft: DraftPattern, before: Continuity): Promise<Candidate> {
  const known = before.patterns.find(({ name }) => name === draft.name);
  if (known && isSameClaim(draft.claim, known.firstClaim)) {
    return { draft, pattern: known, arrival: undefined, earlier: await evidenceFor(tx, known.id) };
  }
  if (known) await retire(tx, known, before);
  const pattern = await tx.insert(patterns, "pattern.enter", newPattern(tx.newId(), draft, tx.now));
  return { draft, pattern, arrival: known ? "restarted" : "entered", earlier: [] };
}

/** Retires what the draft names, and finds or makes the pattern that each drafted one stands for. */
export async function admitPatterns(tx: Transaction, draft: WrapDraft, before: Continuity): Promise<Candidate[]> {
  for (const name of new Set(draft.retire)) {
    const known = before.patterns.find((pattern) => pattern.name === name);
    if (!known) throw new BelayError("input", "not-found", `There is no pattern named ${name} to retire.`);
    if (draft.patterns?.some((pattern) => pattern.name === name)) {
      throw new BelayError("input", "invalid-input", `The draft both cites and retires ${name}. Do one or the other.`);
    }
    await retire(tx, known, before);
  }
  const candidates: Candidate[] = [];
  for (const pattern of draft.patterns ?? []) candidates.push(await admit(tx, pattern, before));
  return candidates;
}

/** Opens a dispute for each declared contradiction on which no person has ruled, and says what it did. */
export async function declareContradictions(tx: Transaction, candidates: readonly Candidate[]): Promise<string[]> {
  const standing = await listPatterns(tx);
  const reconciled = (await tx.from(disputes).selectAll().where("ruling", "=", "both").execute()).map(sidesOf);
  const warnings: string[] = [];
  for (const { draft, pattern } of candidates) {
    for (const name of new Set(draft.contradicts)) {
      const rival = standing.find((other) => other.name === name && other.id !== pattern.id);
      if (!rival) warnings.push(`${draft.name} is said to contradict ${name}, and no other pattern has that name.`);
      else if (!reconciled.some((sides) => sides.includes(pattern.id) && sides.includes(rival.id))) {
        const { id } = await openDispute(tx, "contradiction", [rival.id, pattern.id]);
        warnings.push(`${draft.name} contradicts ${name}. The dispute ${id} waits for a person's ruling.`);
      }
    }
  }
  return warnings;
}
