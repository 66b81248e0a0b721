import { createHash } from "node:crypto";
import { expect, it } from "vitest";
import { notes, notesSchema, onEachDatabase, tester } from "#testing";
import { auditJournal, readLog, verifyLog } from "./index.ts";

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

  it("locates an edited entry and a dropped one", async () => {
    const store = await open(audited);
    for (const id of "abcd") await add(store, id);
    const [a, , c] = await readLog(store, { limit: 4 });
    expect(await verifyLog(store)).toMatchObject({ ok: true, problems: [] });

    await store.db.updateTable("audit_entries").set({ actor: "operator:x" }).where("seq", "=", a.seq).execute();
    await store.db.deleteFrom("audit_entries").where("seq", "=", c.seq).execute();

    expect(await verifyLog(store)).toMatchObject({ ok: false, problems: [{ seq: a.seq }, { seq: c.seq }] });
  });
});
