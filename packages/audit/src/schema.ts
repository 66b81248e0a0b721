import { type Database, orderedTable, required, type Schema, type Transaction } from "@belay/store";
import type { Entry } from "./entry.ts";

export type AuditTables = {
  audit_entries: Entry & { scope: string };
  /** Hashes of the tree's complete subtrees. They only save time, and can be rebuilt from the entries. */
  audit_nodes: { scope: string; middle: number; hash: string };
  /** How far each subscriber has come. */
  audit_cursors: { scope: string; name: string; seq: number };
};

async function createTables(db: Database): Promise<void> {
  await orderedTable(db, "audit_entries")
    .addColumn("scope", "text", required)
    .addColumn("seq", "bigint", required)
    .addColumn("version", "integer", required)
    .addColumn("at", "text", required)
    .addColumn("actor", "text", required)
    .addColumn("session", "text")
    .addColumn("action", "text", required)
    .addColumn("kind", "text", required)
    .addColumn("subject", "text", required)
    .addColumn("before", "text")
    .addColumn("digest", "text")
    .addColumn("previous", "text", required)
    .addColumn("hash", "text", required)
    .addPrimaryKeyConstraint("audit_entries_key", ["scope", "seq"])
    .execute();
  await db.schema
    .createTable("audit_nodes")
    .addColumn("scope", "text", required)
    .addColumn("middle", "bigint", required)
    .addColumn("hash", "text", required)
    .addPrimaryKeyConstraint("audit_nodes_key", ["scope", "middle"])
    .execute();
  await db.schema
    .createTable("audit_cursors")
    .addColumn("scope", "text", required)
    .addColumn("name", "text", required)
    .addColumn("seq", "bigint", required)
    .addPrimaryKeyConstraint("audit_cursors_key", ["scope", "name"])
    .execute();
}

export const auditSchema: Schema = { name: "audit", migrations: [createTables], kinds: [] };

/** Deletes the scope's whole log. Any checkpoint of it stops verifying, as it should. */
export async function eraseLog({ db, scope }: Transaction): Promise<void> {
  for (const table of ["audit_entries", "audit_nodes", "audit_cursors"] as const) {
    await db.withTables<AuditTables>().deleteFrom(table).where("scope", "=", scope).execute();
  }
}
