import { chunks, type Database, required, type StoreJournal } from "@belay/store";
import { type Entry, nextEntry } from "./entry.ts";

export type AuditTables = { audit_entries: Entry };

async function createEntries(db: Database): Promise<void> {
  await db.schema
    .createTable("audit_entries")
    .addColumn("version", "integer", required)
    .addColumn("scope", "text", required)
    .addColumn("seq", "bigint", required)
    .addColumn("at", "text", required)
    .addColumn("actor", "text", required)
    .addColumn("session", "text")
    .addColumn("action", "text", required)
    .addColumn("kind", "text", required)
    .addColumn("subject", "text", required)
    .addColumn("digest", "text")
    .addColumn("previous", "text", required)
    .addColumn("hash", "text", required)
    .addPrimaryKeyConstraint("audit_entries_key", ["scope", "seq"])
    .execute();
}

/** Give this to `openStore`, and each change gets its entry in the change's own transaction. */
export const auditJournal: StoreJournal = {
  schema: { name: "audit", migrations: [createEntries], kinds: [] },

  // The store holds the scope's lock, so the head cannot move, and the chain cannot fork.
  async append(db, commit) {
    const tables = db.withTables<AuditTables>();
    let head = await tables
      .selectFrom("audit_entries")
      .select(["seq", "hash"])
      .where("scope", "=", commit.scope)
      .orderBy("seq", "desc")
      .limit(1)
      .executeTakeFirst();
    const entries = commit.changes.map((change) => {
      const entry = nextEntry(head, commit, change);
      head = entry;
      return entry;
    });
    for (const batch of chunks(entries, 1_000)) await tables.insertInto("audit_entries").values(batch).execute();
  },
};
