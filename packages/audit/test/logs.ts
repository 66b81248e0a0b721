import { notes, notesSchema, tester } from "#testing";
import { auditJournal, generateSigner, readLog } from "../src/index.ts";
import { entryHash } from "./stranger.mjs";

export const audited = { schemas: [notesSchema], journal: auditJournal };
export const signer = generateSigner("example.com/log");
export const keys = [signer.key];

/** A scope whose log has `count` entries and no others: one for each of the notes n1, n2 and so on. */
export async function openLog(open, count, options = {}) {
  const store = (await open({ ...audited, ...options })).scoped("app");
  await addNotes(store, count);
  return store;
}

export function addNotes(store, count) {
  return store.write(tester, async (tx) => {
    const start = await tx.count(notes);
    const rows = Array.from({ length: count }, (_, at) => ({
      id: `n${start + at + 1}`,
      body: "the pelican",
      extra: null,
    }));
    await tx.insertMany(notes, "note.add", rows);
  });
}

export const allEntries = (store) => readLog(store, { limit: 1_000_000 });

/** What a forger does after an edit: numbers, links and hashes that all agree again. */
export function rechain(entries) {
  let previous = "0".repeat(64);
  return entries.map((entry, index) => {
    const linked = { ...entry, seq: index + 1, previous };
    previous = entryHash(linked);
    return { ...linked, hash: previous };
  });
}

/** Replaces the stored entries behind the store's back. */
export async function overwriteLog({ db, scope }, entries) {
  await db.deleteFrom("audit_entries").where("scope", "=", scope).execute();
  const rows = entries.map((entry) => ({ ...entry, scope }));
  if (rows.length > 0) await db.insertInto("audit_entries").values(rows).execute();
}

/** An entry with another value, of the same type, in one field. */
export function alter(entry, field) {
  return { ...entry, [field]: typeof entry[field] === "number" ? entry[field] + 1_000 : `${entry[field]}x` };
}
