import { randomBytes } from "node:crypto";
import type { Change, Commit } from "@belay/contracts";
import { type Database, insertRows, runSql, type StoreJournal, storable } from "@belay/store";
import { digestOf, type Entry, EVENT, FORMAT_VERSION, hashOf, NO_PREVIOUS } from "./entry.ts";
import { type AuditTables, auditSchema } from "./schema.ts";

type Head = Pick<Entry, "seq" | "hash">;
type EntryRow = AuditTables["audit_entries"];

function digestAfter({ kind, record }: Change): string | null {
  if (record) return digestOf(record);
  // With nothing secret in it, an event could be guessed from its hash in a neighbour's proof.
  return kind === EVENT ? randomBytes(32).toString("hex") : null;
}

/** The entries for a commit's changes, each linked to the one before, and the first to `head`. */
function chain(head: Head, { scope, actor: by, at: atMs, changes }: Commit): EntryRow[] {
  const at = new Date(atMs).toISOString();
  const actor = storable(`${by.kind}:${by.name}`);
  const session = by.session === undefined ? null : storable(by.session);
  let last = head;
  return changes.map((change) => {
    const row: EntryRow = {
      scope,
      seq: last.seq + 1,
      version: FORMAT_VERSION,
      at,
      actor,
      session,
      action: change.action,
      kind: change.kind,
      subject: storable(change.id),
      before: change.before ? digestOf(change.before) : null,
      digest: digestAfter(change),
      previous: last.hash,
      hash: "",
    };
    row.hash = hashOf(row);
    last = row;
    return row;
  });
}

/** The chain's last entry, or what stands before its first. */
export async function readHead(db: Database, scope: string): Promise<Head> {
  const [head] = await runSql<Head>(
    db,
    "select seq, hash from audit_entries where scope = ? order by seq desc limit 1",
    [scope],
  );
  return head ?? { seq: 0, hash: NO_PREVIOUS };
}

export async function insertEntries(db: Database, rows: readonly EntryRow[]): Promise<void> {
  if (rows[0]) await insertRows(db, "audit_entries", Object.keys(rows[0]) as (keyof EntryRow)[], rows);
}

async function lastWrittenAt(db: Database, scope: string): Promise<number | undefined> {
  const statement = "select at from audit_entries where scope = ? order by seq desc limit 1";
  const [last] = await runSql<Pick<Entry, "at">>(db, statement, [scope]);
  // An entry that was tampered with may hold anything.
  return (last && Date.parse(last.at)) || undefined;
}

/** Give this to `openStore`, and each change gets its entry in the change's own transaction. */
export const auditJournal: StoreJournal = {
  schema: auditSchema,
  lastWrittenAt,
  // The store holds the scope's lock, so the head cannot move, and the chain cannot fork.
  append: async (db, commit) => insertEntries(db, chain(await readHead(db, commit.scope), commit)),
};
