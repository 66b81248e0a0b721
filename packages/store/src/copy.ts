import { writeFileSync } from "node:fs";
import { runSql } from "./sql.ts";
import type { Store } from "./store.ts";

/** Copies a SQLite store, with all its scopes and as of one moment, to a new private file. Other writers go on. */
export async function copyStore(store: Store, path: string): Promise<void> {
  writeFileSync(path, "", { flag: "wx", mode: 0o600 });
  await runSql(store.db, "vacuum into ?", [path]);
}
