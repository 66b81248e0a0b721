import { type Database, recordTable, required, type Schema } from "@belay/store";
import { sections } from "./continuity.ts";
import { episodes } from "./episode.ts";
import { citations, patterns } from "./pattern.ts";
import { wraps } from "./wrap/wrap.ts";

async function createEpisodes(db: Database): Promise<void> {
  await recordTable(db, "episodes")
    .addColumn("seq", "bigint", required)
    .addColumn("type", "text", required)
    .addColumn("content", "text", required)
    .addColumn("basis", "text", required)
    .addColumn("quote", "text")
    .addColumn("file", "text")
    .addColumn("receipt", "text")
    .addColumn("at", "bigint", required)
    .addColumn("session", "text")
    .addColumn("author", "text", required)
    .addColumn("ref", "text")
    .addUniqueConstraint("episodes_seq", ["scope", "seq"])
    .execute();
}

async function createContinuity(db: Database): Promise<void> {
  await recordTable(db, "wraps")
    .addColumn("state", "text", required)
    .addColumn("after", "bigint", required)
    .addColumn("through", "bigint", required)
    .addColumn("at", "bigint", required)
    .execute();
  await recordTable(db, "sections").addColumn("text", "text", required).execute();
  await recordTable(db, "patterns")
    .addColumn("name", "text", required)
    .addColumn("claim", "text", required)
    .addColumn("level", "integer", required)
    .addColumn("groundedAt", "bigint", required)
    .addUniqueConstraint("patterns_name", ["scope", "name"])
    .execute();
  await recordTable(db, "citations")
    .addColumn("pattern", "text", required)
    .addColumn("episode", "text", required)
    .addColumn("wrap", "text", required)
    .addColumn("why", "text", required)
    .execute();
}

export const memorySchema: Schema = {
  name: "memory",
  migrations: [createEpisodes, createContinuity],
  kinds: [episodes, wraps, sections, patterns, citations],
};
