import { auditJournal } from "@belay/audit";
import { openStore, type Store } from "@belay/store";
import { notes, notesSchema, tester } from "../../testing/notes.ts";

const NOTES_PER_WRITE = 10_000;
/** The notes are not indexed for search, which no measure here reads. */
const unindexed = { ...notes, searchable: () => undefined };

export function openLog(database: string): Promise<Store> {
  return openStore({ database, schemas: [notesSchema], journal: auditJournal });
}

/** Adds `count` records, with random ids, and so as many entries. */
export async function fill(store: Store, count: number): Promise<void> {
  for (let done = 0; done < count; done += NOTES_PER_WRITE) {
    await store.write(tester, (tx) => {
      const rows = Array.from({ length: Math.min(NOTES_PER_WRITE, count - done) }, (_, index) => ({
        id: tx.newId(),
        body: `Checkout timed out again under load, and the pool of ten ran dry, on request ${done + index}.`,
        extra: null,
      }));
      return tx.insertMany(unindexed, "note.add", rows);
    });
  }
}
