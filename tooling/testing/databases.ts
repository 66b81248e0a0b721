import { randomBytes } from "node:crypto";
import { join } from "node:path";
import { openStore, type Store, type StoreOptions } from "@belay/store";
import pg from "pg";
import { describe, onTestFinished } from "vitest";
import { scratchFolder } from "./scratch.ts";

/** A PostgreSQL server on which tests may create and drop schemas. */
export const postgresUrl: string | undefined = process.env.BELAY_TEST_DATABASE_URL;

export interface TestDatabase {
  name: "SQLite" | "PostgreSQL";
  /** The path or URL of a new, empty database, which is removed when the test ends. */
  create(): Promise<string>;
  /** Opens a store until the test ends: on a new database, unless the options name one. */
  open(options?: Partial<StoreOptions>): Promise<Store>;
}

async function onServer(statement: string): Promise<void> {
  const client = new pg.Client(postgresUrl);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

async function createPostgresSchema(): Promise<string> {
  const schema = `test_${randomBytes(8).toString("hex")}`;
  await onServer(`create schema ${schema}`);
  onTestFinished(() => onServer(`drop schema ${schema} cascade`));
  const url = new URL(postgresUrl ?? "");
  url.searchParams.set("options", `-csearch_path=${schema}`);
  return url.href;
}

function testDatabase(name: TestDatabase["name"], create: () => Promise<string>): TestDatabase {
  const open: TestDatabase["open"] = async (options = {}) => {
    const store = await openStore({
      keys: scratchFolder(),
      ...options,
      database: options.database ?? (await create()),
    });
    onTestFinished(() => store.close());
    return store;
  };
  return { name, create, open };
}

export const sqlite: TestDatabase = testDatabase("SQLite", async () => join(scratchFolder(), "belay.db"));
export const postgres: TestDatabase = testDatabase("PostgreSQL", createPostgresSchema);

/** Runs one suite on SQLite, and on PostgreSQL when `BELAY_TEST_DATABASE_URL` is set. */
export function onEachDatabase(title: string, suite: (database: TestDatabase) => void): void {
  describe(`${title}, on SQLite`, () => suite(sqlite));
  describe.runIf(postgresUrl)(`${title}, on PostgreSQL (needs BELAY_TEST_DATABASE_URL)`, () => suite(postgres));
}
