// `reader.ts verify|loop DATABASE` reads a log once, in a process of its own, and prints what that cost.
import { hash } from "node:crypto";
import { text } from "node:stream/consumers";
import { type Trust, verifyLog } from "@belay/audit";
import Sqlite from "better-sqlite3";
import { openLog } from "./log.ts";

export interface Cost {
  ms: number;
  peakMb: number;
}

/** The least that any verifier does: a bare cursor over the entries and the records, and one hash for each row. */
function readAndHash(database: string): void {
  const db = new Sqlite(database);
  for (const table of ["audit_entries", "notes"]) {
    for (const row of db.prepare(`select * from ${table}`).iterate()) hash("sha256", JSON.stringify(row));
  }
  db.close();
}

async function verify(database: string, trust: Trust): Promise<void> {
  const store = await openLog(database);
  const { ok, entries, checkpointed } = await verifyLog(store, trust);
  await store.close();
  if (!ok || checkpointed !== entries) throw new Error("The log did not verify against its checkpoint.");
}

const [mode, database = ""] = process.argv.slice(2);
const trust: Trust = JSON.parse(await text(process.stdin));
const start = performance.now();
await (mode === "verify" ? verify(database, trust) : readAndHash(database));
const cost: Cost = { ms: performance.now() - start, peakMb: (process.resourceUsage().maxRSS * 1_024) / 1e6 };
console.log(JSON.stringify(cost));
