// The fixture is a store as format 1 wrote it. Every later version must open it whole: change the code, never the fixture.
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { scratchFolder } from "#testing";
import { invoke, operations, placeWithoutCheckout, withProject } from "./index.ts";

const FIXTURE = new URL("../../../test-fixtures/store-format-1", import.meta.url);
const operator = { kind: "operator", name: "ada" } as const;

it("opens a store of format 1 whole, and goes on writing to it", async () => {
  const env = { BELAY_HOME: scratchFolder() };
  const place = placeWithoutCheckout("format-1", env);
  cpSync(FIXTURE, place.folder, { recursive: true });
  const counts = JSON.parse(readFileSync(join(place.folder, "counts.json"), "utf8"));

  await withProject(place, { env, hosts: [] }, async (project) => {
    const { store } = project;
    const call = (operation, input = {}) => invoke(operation, project, operator, input);
    const recalled = async (query) => (await call(operations.recall, { query })).results.map(({ content }) => content);
    const found = await Promise.all(store.kinds.map(async (kind) => [kind.name, await store.count(kind)]));

    expect(Object.fromEntries(found)).toMatchObject(counts);
    expect(await call(operations.auditVerify)).toMatchObject({ ok: true, problems: [] });
    expect((await call(operations.auditStatus)).checkpoint).not.toBeNull();
    expect(project.config.done).toBe("test -f README.md");
    expect((await call(operations.patterns)).patterns).toMatchObject([{ name: "pool-exhaustion", level: 1 }]);
    expect((await call(operations.associations)).associations).toHaveLength(1);
    expect(await recalled("nightly export")).toContain("The nightly export drains the pool");
    expect((await recalled("return a kiln")).join()).toContain("30 days");
    expect(JSON.stringify(await call(operations.graphSearch, { query: "Maren Quillby" }))).toContain("Quillby");
    expect((await call(operations.inbox)).items.map(({ kind }) => kind)).toContain("dispute");

    const [refund] = await recalled("refunded Zoë");
    expect((await call(operations.reveal, { token: refund })).value).toBe("4111 1111 1111 1111");

    await call(operations.record, { content: "The pelican is new" });
    expect(await recalled("pelican")).toEqual(["The pelican is new"]);
    expect(await call(operations.auditVerify)).toMatchObject({ ok: true, problems: [] });
  });
});
