import { BelayError } from "@belay/contracts";
import { Kysely, PostgresDialect, sql } from "kysely";
import type { Backend } from "./backend.ts";
import type { Database } from "./records.ts";

const LOCK_NOT_AVAILABLE = "55P03";

/** Connects to PostgreSQL through `pg`, which only its users need to install. */
export async function openPostgres(url: string, waitMs: number): Promise<Backend> {
  if (!/^postgres(ql)?:\/\//.test(url) || !URL.canParse(url)) {
    throw new BelayError("input", "invalid-database-url", "The database URL must look like postgres://user@host/name.");
  }
  const { default: pg } = await import("pg");
  const { host, pathname } = new URL(url);
  const location = `postgres://${host}${pathname}`;
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString: url,
    types,
    allowExitOnIdle: true,
    connectionTimeoutMillis: waitMs,
    lock_timeout: waitMs,
  });
  // A lost connection fails the query that needs it. Unheard, its error event would end the process as well.
  pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));
  try {
    (await pool.connect()).release();
  } catch (cause) {
    const why = (cause as Error).message || (cause as NodeJS.ErrnoException).code;
    throw new BelayError("failed", "store-unreachable", `The store ${location} cannot be reached: ${why}.`, { cause });
  }
  const db: Database = new Kysely({ dialect: new PostgresDialect({ pool }) });
  return {
    db,
    location,
    explain: (thrown) =>
      thrown instanceof pg.DatabaseError && thrown.code === LOCK_NOT_AVAILABLE
        ? new BelayError("failed", "store-locked", `The store ${location} is locked by another process.`, {
            cause: thrown,
          })
        : thrown,
    hasTable: async (on, table) =>
      (await sql`select 1 from pg_tables where schemaname = current_schema() and tablename = ${table}`.execute(on)).rows
        .length > 0,
    lock: async (transaction, name) => {
      await sql`select pg_advisory_xact_lock(hashtextextended(current_schema() || ${name}, 0))`.execute(transaction);
    },
    snapshot: (read) => db.transaction().setIsolationLevel("repeatable read").setAccessMode("read only").execute(read),
  };
}
