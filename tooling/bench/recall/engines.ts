import { auditJournal } from "@belay/audit/journal";
import type { Actor } from "@belay/contracts";
import { importEpisodes, openMemory } from "@belay/memory";
import type { Store } from "@belay/store";
import Sqlite from "better-sqlite3";
import MiniSearch from "minisearch";
import type { Note } from "./data.ts";

/** The refs of the best `limit` notes for a query. */
export type Finder = (query: string, limit: number) => string[] | Promise<string[]>;

export const benchActor: Actor = { kind: "agent", name: "bench" };

/** An audited memory that holds the notes. */
export async function memoryWith(notes: Iterable<Note>, database = ":memory:"): Promise<Store> {
  const store = await openMemory({ database, journal: auditJournal });
  await importEpisodes(store, benchActor, notes);
  return store;
}

/** A SQLite file that is as durable as ours. */
export function durableSqlite(path: string): Sqlite.Database {
  return new Sqlite(path).exec("pragma journal_mode = wal; pragma synchronous = full");
}

/** Plain FTS5: Porter stems, any word of the query, BM25. The notes go in as one transaction. */
export function fts5(notes: Iterable<Note>, database: Sqlite.Database = new Sqlite(":memory:")): Finder {
  database.exec("create virtual table notes using fts5(content, ref unindexed, tokenize = 'porter unicode61')");
  const insert = database.prepare("insert into notes values (?, ?)");
  database.transaction(() => {
    for (const { content, ref } of notes) insert.run(content, ref);
  })();
  const select = database.prepare("select ref from notes where notes match ? order by rank limit ?").pluck();
  return (query, limit) => {
    const words = [...new Set(query.toLowerCase().match(/[\p{L}\p{N}]+/gu))];
    return words.length === 0 ? [] : (select.all(words.map((word) => `"${word}"`).join(" OR "), limit) as string[]);
  };
}

/** MiniSearch, with its defaults. */
export function minisearch(notes: Iterable<Note>): Finder {
  const index = new MiniSearch<Note>({ idField: "ref", fields: ["content"] });
  index.addAll([...notes]);
  return (query, limit) =>
    index
      .search(query)
      .slice(0, limit)
      .map(({ id }) => id);
}
