import { batches, type Database, recordTable, required, type Schema } from "./records.ts";
import { createSearchIndex } from "./search/tables.ts";
import { vaultedValues, vaultKeys } from "./vault.ts";

async function createVault(db: Database): Promise<void> {
  await recordTable(db, "vault_keys").addColumn("publicKey", "text", required).execute();
  await recordTable(db, "vaulted_values")
    .addColumn("owner", "text", required)
    .addColumn("keyId", "text", required)
    .addColumn("sealed", "text", required)
    .execute();
  await db.schema.createIndex("vaulted_values_owner").on("vaulted_values").columns(["scope", "owner"]).execute();
}

async function createBatches(db: Database): Promise<void> {
  await recordTable(db, "batches").addColumn("name", "text", required).addColumn("activeAt", "bigint").execute();
}

/** The store's own tables. */
export const storeSchema: Schema = {
  name: "store",
  migrations: [createVault, createSearchIndex, createBatches],
  kinds: [vaultKeys, vaultedValues, batches],
};
