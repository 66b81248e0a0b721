import { type Actor, BelayError } from "@belay/contracts";
import type { Reader, RecordKind, Store, Transaction } from "@belay/store";

const BATON_ID = "baton";
const BATON_MS = 3_600_000;

/** The right to rewrite the continuity, lent to one session. An operator needs none. */
export type Baton = { id: string; session: string; grantedBy: string; expiresAt: number };

export const batons: RecordKind<Baton> = {
  name: "baton",
  table: "batons",
  version: 1,
  expires: true,
  fields: { session: "plain", grantedBy: "text", expiresAt: "plain" },
};

/** The baton, if a session holds it. */
export async function currentBaton(reader: Reader, now: number): Promise<Baton | undefined> {
  const baton = await reader.get(batons, BATON_ID);
  return baton && now < baton.expiresAt ? baton : undefined;
}

export async function holdsBaton(tx: Transaction): Promise<boolean> {
  const { kind, session } = tx.actor;
  return kind === "operator" || (session !== undefined && (await currentBaton(tx, tx.now))?.session === session);
}

/** Hands the baton to a session for an hour or one save, and so takes it from any other. */
export async function grantBaton(store: Store, actor: Actor, session: string): Promise<Baton> {
  if (actor.kind === "agent") throw new BelayError("refused", "operator-only", "Only a person may grant the baton.");
  return store.write(actor, (tx) =>
    tx.put(batons, "baton.grant", { id: BATON_ID, session, grantedBy: actor.name, expiresAt: tx.now + BATON_MS }),
  );
}

/** Takes the baton back from the actor's own session; an operator takes it from any. */
export async function releaseBaton(tx: Transaction): Promise<void> {
  const baton = await tx.get(batons, BATON_ID);
  if (baton && (tx.actor.kind === "operator" || baton.session === tx.actor.session)) {
    await tx.remove(batons, "baton.release", BATON_ID);
  }
}
