import type { Actor } from "@belay/contracts";
import { type RecordKind, recordTable, type Schema } from "@belay/store";

export const tester: Actor = { kind: "agent", name: "tester", session: "s1" };

/** The smallest kind of record, for tests of the store and the log. */
export const notes: RecordKind<{ id: string; body: string; extra: string | null }> = {
  name: "note",
  table: "notes",
  version: 1,
  fields: { body: "text", extra: "json" },
  searchable: ({ body }) => ({ text: body }),
};

export const notesSchema: Schema = {
  name: "notes",
  migrations: [(db) => recordTable(db, "notes").addColumn("body", "text").addColumn("extra", "text").execute()],
  kinds: [notes],
};
