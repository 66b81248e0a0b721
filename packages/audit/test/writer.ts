// Writes until it is killed, and prints the id of each note once its write has returned.
import { writeSync } from "node:fs";
import { openStore } from "@belay/store";
import { notes, notesSchema, tester } from "../../../tooling/testing/notes.ts";
import { auditJournal } from "../src/journal.ts";

const [database, name] = process.argv.slice(2);
const store = await openStore({ database, schemas: [notesSchema], journal: auditJournal, waitMs: 100_000 });
for (let count = 0; ; count++) {
  const id = `${name}-${count}`;
  await store.write(tester, async (tx) => {
    await tx.insert(notes, "note.add", { id, body: "the pelican", extra: null });
    await tx.put(notes, "note.point", { id: "latest", body: id, extra: null });
  });
  writeSync(1, `${id}\n`);
}
