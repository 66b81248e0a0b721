import { expect, it } from "vitest";
import { notes, notesSchema, onEachDatabase, runProgram, tester } from "#testing";

const source = (path) => JSON.stringify(new URL(path, import.meta.url).href);

const KILLED_MIDWAY = `
  import { openStore } from ${source("./index.ts")};
  import { notesSchema } from ${source("../../../tooling/testing/notes.ts")};
  async function step(db) {
    await db.schema.dropTable("notes").execute();
    process.kill(process.pid, "SIGKILL");
  }
  const schemas = [{ ...notesSchema, migrations: [...notesSchema.migrations, step] }];
  await openStore({ database: process.argv[1], schemas, upgrade: true });`;

onEachDatabase("a migration", ({ create, open }) => {
  it("leaves the store as it was when it is killed midway", async () => {
    const options = { database: await create(), schemas: [notesSchema] };
    const store = await open(options);
    await store.write(tester, (tx) => tx.insert(notes, "note.add", { id: "a", body: "pelican", extra: null }));
    const node = ["--conditions=@belay/source", "--experimental-strip-types", "--input-type=module", "--eval"];

    expect((await runProgram([process.execPath, ...node, KILLED_MIDWAY, options.database], {})).status).toBeNull();
    expect(await (await open(options)).get(notes, "a")).toMatchObject({ body: "pelican" });
  });
});
