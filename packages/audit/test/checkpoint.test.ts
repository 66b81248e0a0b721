import { hash } from "node:crypto";
import { expect, it } from "vitest";
import { onEachDatabase, sqlite } from "#testing";
import { parseNote, signNote } from "../src/checkpoint/note.ts";
import { generateSigner, proveEntry, takeCheckpoint, verifyLog, verifyProof } from "../src/index.ts";
import { consistencySpans, inclusionSpans, verifyConsistency, verifyInclusion } from "../src/tree/proofs.ts";
import { addNotes, allEntries, alter, keys, openLog, overwriteLog, rechain, signer } from "./logs.ts";
import { checkProof, rootOf } from "./stranger.mjs";

const OTHER_HASH = hash("sha256", "other");

it("accepts every proof in small trees, and none with a hash changed, dropped or added", () => {
  const leaves = Array.from({ length: 18 }, (_, index) => hash("sha256", String(index)));
  const head = (size) => ({ size, root: rootOf(leaves.slice(0, size)) });
  const pathOf = (spans) => spans.map(({ start, end }) => rootOf(leaves.slice(start, end)));
  const spoilt = (path) => [
    [...path, OTHER_HASH],
    ...path.flatMap((step, at) => [path.with(at, OTHER_HASH), path.with(at, `${step}00`), path.toSpliced(at, 1)]),
  ];
  for (let size = 1; size <= leaves.length; size++) {
    for (let index = 0; index < size; index++) {
      const inclusion = pathOf(inclusionSpans(index, size));
      const consistency = pathOf(consistencySpans(index + 1, size));
      const includes = (path) => verifyInclusion(leaves[index], index, path, head(size));
      const extendsOlder = (path) => verifyConsistency(head(index + 1), head(size), path);

      expect([includes(inclusion), extendsOlder(consistency)]).toEqual([true, true]);
      expect([spoilt(inclusion).some(includes), spoilt(consistency).some(extendsOlder)]).toEqual([false, false]);
      expect(verifyConsistency({ size: index + 1, root: OTHER_HASH }, head(size), consistency)).toBe(false);
    }
  }
});

it("trusts a checkpoint only as a known key signed it, and ignores a witness", async () => {
  const store = await openLog(sqlite.open, 3);
  const { note } = await takeCheckpoint(store, { signer });
  const { text } = parseNote(note);
  const namesake = signNote(text, generateSigner(signer.name));
  const problems = async (checkpoint) => (await verifyLog(store, { checkpoints: [checkpoint], keys })).problems;

  expect(await problems(note + namesake.slice(text.length + 1))).toEqual([]);
  expect(await problems(namesake)).toMatchObject([{ message: expect.stringContaining("not signed by a key") }]);
  expect(await problems(note.replace("\n3\n", "\n2\n"))).toMatchObject([
    { message: expect.stringContaining("was changed") },
  ]);
  await expect(problems(text)).rejects.toMatchObject({ code: "invalid-checkpoint" });
});

it("signs as far as it gets when time is short, and goes on from there", async () => {
  const store = await openLog(sqlite.open, 17_000);
  const first = await takeCheckpoint(store, { signer, budgetMs: 0 });
  const second = await takeCheckpoint(store, { signer, budgetMs: 0, previous: first.note });

  expect([first.size, second.size]).toEqual([16_384, 17_000]);
  expect(await verifyLog(store, { checkpoints: [first.note, second.note], keys })).toMatchObject({
    ok: true,
    checkpointed: 17_000,
  });
});

onEachDatabase("checkpoints and proofs", ({ open }) => {
  it("signs the root that the slow, obvious tree has, as the log grows", async () => {
    const store = await openLog(open, 0);
    let previous: string | undefined;
    for (const count of [0, 1, 30, 1, 1, 31, 0, 65, 200]) {
      await addNotes(store, count);
      const { root, size, note } = await takeCheckpoint(store, { signer, previous });
      const leaves = (await allEntries(store)).map((entry) => entry.hash);
      previous = note;

      expect({ root, size }).toEqual({ root: rootOf(leaves), size: leaves.length });
    }
  });

  it("builds no tree while it writes", async () => {
    const store = await openLog(open, 100);

    expect(await store.db.selectFrom("audit_nodes").selectAll().execute()).toEqual([]);
  });

  it("proves one entry to a stranger, and shows nothing of the others", async () => {
    const store = await openLog(open, 150);
    const { note } = await takeCheckpoint(store, { signer });
    await addNotes(store, 50);
    for (const seq of [1, 32, 33, 100, 129, 150]) {
      const proof = await proveEntry(store, seq, note);
      const forged = { ...proof, entry: alter(proof.entry, "actor") };

      checkProof(proof, signer.key);
      expect(JSON.stringify(proof).match(/"n\d+"/g)).toEqual([`"n${seq}"`]);
      expect(verifyProof(proof, keys).ok).toBe(true);
      expect(verifyProof(forged, keys).problems).toMatchObject([{ code: "proof-wrong", seq }]);
      expect(verifyProof({ ...proof, path: proof.path.with(0, OTHER_HASH) }, keys).ok).toBe(false);
      expect(() => checkProof(forged, signer.key)).toThrow("the entry is wrong");
    }
    await expect(proveEntry(store, 151, note)).rejects.toMatchObject({ code: "not-found" });
  });

  it.each([
    ["cut", (entries) => entries.slice(0, -1)],
    ["rewritten beneath the stored tree", (entries) => rechain(entries.with(3, alter(entries[3], "actor")))],
  ])("refuses to sign a log that was %s", async (_, tamper) => {
    const store = await openLog(open, 64);
    const { note: previous } = await takeCheckpoint(store, { signer });
    await overwriteLog(store, tamper(await allEntries(store)));

    for (const budgetMs of [1_000, undefined]) {
      await expect(takeCheckpoint(store, { signer, previous, budgetMs })).rejects.toMatchObject({ code: "log-broken" });
    }
  });

  it("rebuilds a stored tree that is damaged", async () => {
    const store = await openLog(open, 100);
    const { note: previous, root } = await takeCheckpoint(store, { signer });
    await store.db.updateTable("audit_nodes").set({ hash: OTHER_HASH }).execute();

    expect(await takeCheckpoint(store, { signer, previous })).toMatchObject({ root });
  });
});
