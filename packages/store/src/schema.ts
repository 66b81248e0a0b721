import type { ColumnDefinitionBuilder } from "kysely";
import { type Database, recordTable, type Schema } from "./records.ts";
import { vaultedValues, vaultKeys } from "./vault.ts";

/** For `addColumn`: the column is never null. */
export const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

async function createVault(db: Database): Promise<void> {
  await recordTable(db, "vault_keys").addColumn("publicKey", "text", required).execute();
  await recordTable(db, "vaulted_values")
    .addColumn("owner", "text", required)
    .addColumn("keyId", "text", required)
    .addColumn("sealed", "text", required)
    .execute();
  await db.schema.createIndex("vaulted_values_owner").on("vaulted_values").columns(["scope", "owner"]).execute();
}

async function createSearchIndex(db: Database): Promise<void> {
  await db.schema
    .createTable("search_postings")
    .addColumn("scope", "text", required)
    .addColumn("kind", "text", required)
    .addColumn("term", "text", required)
    .addColumn("id", "text", required)
    .addColumn("count", "integer", required)
    .addColumn("length", "integer", required)
    .addPrimaryKeyConstraint("search_postings_key", ["scope", "kind", "term", "id"])
    .execute();
  await db.schema
    .createTable("search_totals")
    .addColumn("scope", "text", required)
    .addColumn("kind", "text", required)
    .addColumn("documents", "bigint", required)
    .addColumn("length", "bigint", required)
    .addPrimaryKeyConstraint("search_totals_key", ["scope", "kind"])
    .execute();
}

/** The store's own tables. */
export const storeSchema: Schema = {
  name: "store",
  migrations: [createVault, createSearchIndex],
  kinds: [vaultKeys, vaultedValues],
};
