import { setTimeout as sleep } from "node:timers/promises";
import { systemActor } from "@belay/contracts";
import type { Reader, Store } from "@belay/store";
import type { Entry } from "./entry.ts";
import { logPages, logSize } from "./log.ts";
import type { AuditTables } from "./schema.ts";

export interface Subscriber {
  /** Its cursor is kept in the database under this name. */
  name: string;
  /** Where a new subscriber begins: after this `seq`. By default, at the start. */
  after?: number | undefined;
  /** Gets entries in order. If it throws, or the process dies, it gets the same ones again. */
  deliver(entries: readonly Entry[]): Promise<void> | void;
  /** Stops the delivery between two batches. */
  signal?: AbortSignal | undefined;
}

export interface Subscription extends Subscriber {
  signal: AbortSignal;
  pollMs?: number | undefined;
  /** Told of each failure, after which delivery is tried again. Without it, a failure ends the subscription. */
  onError?: ((thrown: unknown) => void) | undefined;
}

async function readCursor({ db, scope }: Reader, name: string): Promise<number | undefined> {
  const cursors = db.withTables<AuditTables>().selectFrom("audit_cursors").where("scope", "=", scope);
  return (await cursors.select("seq").where("name", "=", name).executeTakeFirst())?.seq;
}

/** A cursor is not journalled: each move would make one more entry to deliver. */
async function saveCursor(store: Store, name: string, seq: number): Promise<void> {
  await store.write(systemActor(), async ({ db, scope }) => {
    const insert = db.withTables<AuditTables>().insertInto("audit_cursors").values({ scope, name, seq });
    await insert.onConflict((conflict) => conflict.columns(["scope", "name"]).doUpdateSet({ seq })).execute();
  });
}

/** Delivers what was committed after the cursor. No lock, snapshot or connection is held while `deliver` runs. */
export async function deliverNew(store: Store, subscriber: Subscriber): Promise<{ sent: number; cursor: number }> {
  const { name, after = 0, signal } = subscriber;
  let cursor = (await readCursor(store, name)) ?? after;
  let sent = 0;
  for await (const page of logPages(store, { after: cursor, through: await logSize(store) })) {
    if (signal?.aborted) break;
    await subscriber.deliver(page);
    cursor = (page.at(-1) as Entry).seq;
    sent += page.length;
    await saveCursor(store, name, cursor);
  }
  return { sent, cursor };
}

/** Delivers entries as they are committed, by any process, until `signal` is aborted. */
export async function subscribe(store: Store, subscription: Subscription): Promise<void> {
  const { signal, pollMs = 1_000, onError } = subscription;
  while (!signal.aborted) {
    await deliverNew(store, subscription).catch(onError);
    await sleep(pollMs, undefined, { signal }).catch(() => {});
  }
}
