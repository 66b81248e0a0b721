import { hash } from "node:crypto";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { notes, onEachDatabase, runProgram, scratchFolder, sqlite, tester } from "#testing";
import { signCheckpoint } from "../src/checkpoint/checkpoint.ts";
import { exportLog, generateSigner, importLog, verifyExport, verifyLog, verifyRecords } from "../src/index.ts";
import { addNotes, allEntries, alter, audited, keys, openLog, overwriteLog, rechain, signer } from "./logs.ts";
import { checkExport, rootOf } from "./stranger.mjs";

async function exported(count, open = sqlite.open) {
  const store = await openLog(open, count);
  const folder = scratchFolder();
  const { manifest } = await exportLog(store, { folder, signer });
  return { store, folder, manifest, entries: await allEntries(store), held: manifest.checkpoint };
}

/** An export by a forger who has even the key: its manifest agrees with whatever it holds. */
function forge(entries, { by = signer, signed = entries, edit = (text) => text } = {}) {
  const folder = scratchFolder();
  const bytes = gzipSync(edit(entries.map((entry) => `${JSON.stringify(entry)}\n`).join("")));
  const { note } = signCheckpoint({ size: signed.length, root: rootOf(signed.map((entry) => entry.hash)) }, by);
  const segments = [{ file: "all.jsonl.gz", first: 1, last: entries.length, sha256: hash("sha256", bytes) }];
  writeFileSync(join(folder, "all.jsonl.gz"), bytes);
  writeFileSync(join(folder, "manifest.json"), JSON.stringify({ version: 1, key: by.key, checkpoint: note, segments }));
  return folder;
}

describe("the package and a stranger, given a checkpoint (R32)", () => {
  async function expectCaught(folder, held, problem, complaint) {
    expect((await verifyExport(folder, { checkpoints: [held], keys })).problems[0]).toMatchObject(problem);
    expect(() => checkExport(folder, signer.key, held)).toThrow(complaint);
  }

  it("both accept a sound export", async () => {
    const { store, folder, held } = await exported(30);
    await store.write({ kind: "operator", name: 'Zoë "\u2028\u007f" 🧗' }, async (tx) =>
      tx.note("door.open", "\ud800\0\n"),
    );
    await exportLog(store, { folder, signer });

    expect(checkExport(folder, signer.key, held)).toBe(31);
    expect(await verifyExport(folder, { checkpoints: [held] })).toEqual({
      ok: true,
      entries: 31,
      checkpointed: 31,
      problems: [],
    });
  });

  it("both catch each field altered in turn", async () => {
    const { entries, held } = await exported(30);
    for (const field of Object.keys(entries[11])) {
      const folder = forge(entries.with(11, alter(entries[11], field)), { signed: entries });
      await expectCaught(folder, held, { seq: 12 }, "entry 12 is wrong");
    }
  });

  it("both catch a cut, a rewrite, a new key and an unsigned tail", async () => {
    const { entries, held } = await exported(30);
    const rewritten = rechain(entries.map((entry) => alter(entry, "actor")));
    const longer = rechain([...entries, entries[0]]);

    await expectCaught(forge(entries.slice(0, -4)), held, { code: "log-cut", seq: 27, through: 30 }, "was cut");
    await expectCaught(forge(rewritten), held, { code: "log-rewritten" }, "was rewritten");
    await expectCaught(
      forge(rewritten, { by: generateSigner(signer.name) }),
      held,
      { code: "checkpoint-untrusted" },
      "signature",
    );
    await expectCaught(forge(longer, { signed: entries }), held, { seq: 31 }, "another size");
  });
});

it("keeps each week in its own segments, and only ever adds to them", async () => {
  let now = Date.parse("2026-12-27T23:59:59.999Z");
  const store = await openLog(sqlite.open, 600, { clock: () => now });
  const folder = scratchFolder();
  for (const at of ["2026-12-28", "2026-12-01", "2027-01-03T23:00Z", "2027-01-20"]) {
    now = Date.parse(at);
    await addNotes(store, 1);
  }
  const first = await exportLog(store, { folder, signer, size: 603 });
  const second = await exportLog(store, { folder, signer });

  expect(second.manifest.segments.map(({ file, first, last }) => [file.slice(0, 10), first, last])).toEqual([
    ["2026-12-21", 1, 600],
    ["2026-12-28", 601, 603],
    ["2027-01-18", 604, 604],
  ]);
  expect(second).toMatchObject({ added: 1, manifest: { segments: [...first.manifest.segments, {}] } });
  expect(await exportLog(store, { folder, signer })).toEqual({ ...second, added: 0 });
  expect(await verifyExport(folder)).toMatchObject({ ok: true, entries: 604 });
});

it("tells an export that crashed midway from one that was damaged (R31)", async () => {
  const { store, folder, manifest } = await exported(5);
  const before = readFileSync(join(folder, "manifest.json"));
  await addNotes(store, 5);
  const [, unlisted] = (await exportLog(store, { folder, signer })).manifest.segments;
  writeFileSync(join(folder, "manifest.json"), before);
  writeFileSync(join(folder, unlisted.file), "torn");
  expect(await verifyExport(folder)).toMatchObject({ ok: true, entries: 5 });
  await exportLog(store, { folder, signer });
  expect(await verifyExport(folder)).toMatchObject({ ok: true, entries: 10 });

  const path = join(folder, manifest.segments[0].file);
  const damage = { code: "segment-damaged", seq: 1, through: 5 };
  writeFileSync(path, readFileSync(path).subarray(0, -20));
  expect((await verifyExport(folder)).problems[0]).toMatchObject(damage);
  rmSync(path);
  expect((await verifyExport(folder)).problems[0]).toMatchObject(damage);
});

it("refuses a line that says more than its hash covers", async () => {
  const { entries } = await exported(3);
  for (const extra of ['"actor":"operator:ada"', '"approved":true']) {
    const folder = forge(entries, { edit: (text) => text.replace("{", `{${extra},`) });

    expect((await verifyExport(folder)).problems[0]).toMatchObject({ code: "segment-damaged", seq: 1 });
  }
});

it("never writes a forged log into an export", async () => {
  const { store, folder, entries } = await exported(5);
  await overwriteLog(store, rechain(entries.with(1, alter(entries[1], "actor"))));
  await expect(exportLog(store, { folder, signer })).rejects.toMatchObject({ code: "export-differs" });
  expect(await verifyExport(folder)).toMatchObject({ ok: true });

  await overwriteLog(store, entries.with(1, alter(entries[1], "actor")));
  await expect(exportLog(store, { folder: scratchFolder(), signer })).rejects.toThrow("Entry 2 was changed");
});

it("verifies an export in a process that may load no database driver", async () => {
  const { folder } = await exported(3);
  const script = `
    import { registerHooks } from "node:module";
    registerHooks({ resolve: (name, context, next) => next(/store|sqlite|kysely|^pg$/.test(name) ? "forbidden" : name, context) });
    const { verifyExport } = await import("@belay/audit/offline");
    console.log(JSON.stringify(await verifyExport(process.argv[1])));`;
  const { json } = await runProgram(
    [process.execPath, "--conditions=@belay/source", "--input-type=module", "-e", script, folder],
    {
      cwd: fileURLToPath(new URL("..", import.meta.url)),
      env: {},
    },
  );

  expect(json).toMatchObject({ ok: true, entries: 3 });
});

onEachDatabase("importing a chain", ({ open }) => {
  it("carries it into another scope and database, where its old checkpoint still holds", async () => {
    const { store, folder, held } = await exported(40);
    const target = await open(audited);
    const rows = (await store.from(notes).selectAll().execute()).map((row) => ({ ...row, scope: target.scope }));
    await target.write(tester, async (tx) => {
      expect(await importLog(tx, folder)).toBe(40);
      expect(await verifyRecords(tx, target.kinds)).toHaveLength(40);
      await tx.db.insertInto("notes").values(rows).execute();
      tx.note("project.import", "app");
    });

    expect(await verifyLog(target, { checkpoints: [held], keys })).toMatchObject({
      ok: true,
      entries: 41,
      checkpointed: 40,
    });
  });

  it("changes nothing if the export does not verify", async () => {
    const { entries } = await exported(4);
    const target = await open(audited);
    const before = await allEntries(target);
    const importing = target.write(tester, (tx) => importLog(tx, forge([...entries, entries[3]])));

    await expect(importing).rejects.toMatchObject({ code: "export-invalid" });
    expect(await allEntries(target)).toEqual(before);
  });
});
