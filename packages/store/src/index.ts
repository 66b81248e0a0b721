export type { StoreJournal } from "./migrate.ts";
export { chunks, type Reader, type RecordQuery, storable } from "./reader.ts";
export {
  type Database,
  type RecordKind,
  type Row,
  randomId,
  recordTable,
  type Schema,
  type Stored,
  toCanonical,
} from "./records.ts";
export { revealVaulted } from "./reveal.ts";
export { required } from "./schema.ts";
export { type Match, type SearchDocument, search } from "./search.ts";
export { openStore, type Store, type StoreOptions } from "./store.ts";
export type { Transaction } from "./transaction.ts";
export { ensureVaultKey, vaultKeyFile, vaultKeys } from "./vault.ts";
