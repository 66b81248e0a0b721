// The peer: Hono with one FTS5 query for a recall, and one durable insert for a record. No token, check or log.
import type { AddressInfo } from "node:net";
import { serve } from "@hono/node-server";
import Sqlite from "better-sqlite3";
import { Hono } from "hono";

const database = new Sqlite(process.argv[2]);
database.exec("pragma journal_mode = wal; pragma synchronous = full");
database.exec("create virtual table episodes using fts5(content, tokenize = porter)");
const insert = database.prepare("insert into episodes values (?)");
const select = database.prepare("select rowid, content from episodes where episodes match ? order by rank limit 10");

const app = new Hono()
  .post("/api/record", async (context) =>
    context.json({ id: Number(insert.run((await context.req.json<{ content: string }>()).content).lastInsertRowid) }),
  )
  .post("/api/recall", async (context) => {
    const words: string[] = (await context.req.json<{ query: string }>()).query.match(/\w+/g) ?? [""];
    return context.json({ results: select.all(words.map((word) => `"${word}"`).join(" OR ")) });
  });

serve({ fetch: app.fetch, hostname: "127.0.0.1", port: 0 }, ({ port }: AddressInfo) => {
  console.log(JSON.stringify({ url: `http://127.0.0.1:${port}` }));
});
