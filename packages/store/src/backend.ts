import type { Database } from "./records.ts";

/** All that differs between SQLite and PostgreSQL. */
export interface Backend {
  readonly db: Database;
  /** The file's path, or the server's address without its password. */
  readonly location: string;
  hasTable(db: Database, table: string): Promise<boolean>;
  /** Makes other writers of `name` wait until the transaction ends. */
  lock(transaction: Database, name: string): Promise<void>;
  /** Runs `read` on one unchanging view of the data, while writers go on. */
  snapshot<T>(read: (db: Database) => Promise<T>): Promise<T>;
  /** The database's own error as a fault that names its cause; anything else as it is. */
  explain(thrown: unknown): unknown;
}
