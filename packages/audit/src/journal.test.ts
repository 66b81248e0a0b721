import { createHash } from "node:crypto";
import { expect, it } from "vitest";
import { notes, notesSchema, onEachDatabase, tester } from "#testing";
import { auditJournal, digestOf, readLog, verifyLog } from "./index.ts";

const audited = { schemas: [notesSchema], journal: auditJournal };
const add = (store, id, body = "the pelican") =>
  store.write(tester, (tx) => tx.insert(notes, "note.add", { id, body, extra: null }));

onEachDatabase("the audit journal", ({ create, open }) => {
  it("logs who changed what and when, with a digest in place of the content", async () => {
    const store = await open({ ...audited, clock: () => 86_400_000 });
    await add(store, "a");
    await add(store, "b");
    const [first, second] = await readLog(store, { limit: 2 });
    const { hash, ...body } = second;

    expect(body).toEqual({
      version: 1,
      seq: first.seq + 1,
      at: "1970-01-02T00:00:00.000Z",
      actor: "agent:tester",
      session: "s1",
      action: "note.add",
      kind: "note",
      subject: "b",
      before: null,
      digest: expect.stringMatching(/^[0-9a-f]{64}$/),
      previous: first.hash,
    });
    expect(hash).toBe(
      createHash("sha256")
        .update("\0")
        .update(JSON.stringify(body, Object.keys(body).sort()))
        .digest("hex"),
    );
  });

  it("salts digests, so that equal content does not look equal", async () => {
    const store = await open(audited);
    await add(store, "a");
    await add(store.scoped("other"), "a");
    const digests = await Promise.all([store, store.scoped("other")].map((scope) => readLog(scope, { subject: "a" })));

    expect(digests[0][0].digest).not.toBe(digests[1][0].digest);
  });

  it("undoes a change whose entry cannot be written", async () => {
    const store = await open(audited);
    await store.db.schema.dropTable("audit_entries").execute();

    await expect(add(store, "a")).rejects.toThrow(/audit_entries/);
    expect(await store.count(notes)).toBe(0);
  });

  it("writes a baseline in every scope when it is attached late, and is required from then on", async () => {
    const database = await create();
    await add((await open({ database, schemas: [notesSchema] })).scoped("customer"), "early");
    const store = await open({ ...audited, database, upgrade: true });

    expect(await readLog(store.scoped("customer"))).toMatchObject([
      { seq: 1, action: "note.baseline", subject: "early" },
    ]);
    await expect(open({ database, schemas: [notesSchema] })).rejects.toMatchObject({ code: "journal-required" });
  });

  it("leaves the chain whole when a record is erased, with nothing to test a guess against", async () => {
    const store = await open(audited);
    const { salt } = await add(store, "a");
    await store.write(tester, (tx) => tx.remove(notes, "note.forget", "a"));
    const [added, erased] = await readLog(store, { subject: "a" });
    const record = { kind: "note", version: 1, id: "a", fields: { body: "the pelican" } };

    expect(await verifyLog(store)).toMatchObject({ ok: true });
    expect(erased).toMatchObject({ before: added.digest, digest: null });
    expect(added.digest).toBe(digestOf({ ...record, salt }));
    expect(JSON.stringify(await readLog(store))).not.toMatch(new RegExp(`pelican|${salt}`));
  });

  it("gives an event a random digest, so that it cannot be guessed from its hash", async () => {
    const store = await open(audited);
    for (const _ of "ab") await store.write(tester, async (tx) => tx.note("door.open", "front"));
    const [first, second] = await readLog(store, { limit: 2 });

    expect(first.digest).not.toBe(second.digest);
  });

  it("filters by time, actor, session, subject and action", async () => {
    let day = 0;
    const store = (await open({ ...audited, clock: () => day++ * 86_400_000 })).scoped("app");
    const note = (actor, action, subject) => store.write(actor, async (tx) => tx.note(action, subject));
    await note(tester, "wrap.save", "a");
    await note({ kind: "operator", name: "ada" }, "wrapper.use", "b");
    await note({ kind: "operator", name: "adam", session: "s2" }, "wrap.cancel", "c");
    const found = async (filter) => (await readLog(store, filter)).map(({ subject }) => subject).join("");

    expect(await found({ since: new Date("1970-01-03") })).toBe("bc");
    expect(await found({ until: new Date("1970-01-03") })).toBe("ab");
    expect(await Promise.all(["ada", "operator", "operator:adam", "%"].map((actor) => found({ actor })))).toEqual([
      "b",
      "bc",
      "c",
      "",
    ]);
    expect(await found({ session: "s1" })).toBe("a");
    expect(await found({ subject: ["a", "c"] })).toBe("ac");
    expect([await found({ action: "wrap" }), await found({ action: "wrap.save" })]).toEqual(["ac", "a"]);
    expect(await found({ action: "wrap", actor: "operator" })).toBe("c");
    expect(await found({ before: 3, limit: 1 })).toBe("b");
  });
});
