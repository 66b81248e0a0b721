import type { RecordKind } from "./records.ts";
import type { Transaction } from "./transaction.ts";

/** The clocks of a team's machines may differ by this much, and shorten nothing that is still live. */
const SKEW_MS = 5 * 60_000;

/**
 * When the clock reads earlier than it did at the last write, moves each expiry back by as much: what had lapsed stays
 * lapsed, and the rest keeps the time that it had left. The store does not hold on to the later time instead, since a
 * clock that was wrong by years would then stop everything from expiring.
 */
export async function followClockBack(tx: Transaction, kinds: readonly RecordKind[], lastAt: number): Promise<void> {
  const stepMs = lastAt - tx.now;
  if (stepMs <= 0) return;
  for (const kind of kinds.filter(({ expires }) => expires)) {
    const live = tx.from(kind).selectAll().where("expiresAt", ">", tx.now);
    const moved = stepMs > SKEW_MS ? live : live.where("expiresAt", "<=", lastAt);
    for (const { id, expiresAt } of await moved.execute()) {
      await tx.update(kind, `${kind.name}.follow-clock`, String(id), { expiresAt: Number(expiresAt) - stepMs });
    }
  }
}
