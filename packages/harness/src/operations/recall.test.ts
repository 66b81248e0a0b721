import { auditJournal } from "@belay/audit";
import { openLoop, recordEpisode } from "@belay/memory";
import { expect, it } from "vitest";
import { scratchFolder, sqlite, tester } from "#testing";
import { projectSchemas } from "../project/schemas.ts";
import { invoke } from "./operation.ts";
import { recall } from "./recall.ts";

it("serves a loop beside episodes, and under a filter only the episodes that pass", async () => {
  const store = await sqlite.open({ schemas: projectSchemas, journal: auditJournal });
  const project = { store, config: {}, place: { root: scratchFolder(), folder: scratchFolder() } };
  await recordEpisode(store, tester, { content: "The pool ran dry", at: Date.UTC(2026, 2, 2, 18) });
  await recordEpisode(store, tester, { content: "The pool was doubled", at: Date.UTC(2026, 2, 3) });
  await openLoop(store, tester, { text: "Watch the pool" });
  const ask = async (input) => (await invoke(recall, project, tester, { query: "pool", ...input })).results;

  expect((await ask({})).map(({ kind }) => kind)).toEqual(["loop", "episode", "episode"]);
  expect(await ask({ until: "2026-03-02" })).toMatchObject([{ content: "The pool ran dry" }]);
  await expect(ask({ cue: true, type: "decision" })).rejects.toMatchObject({ code: "cue-with-filter" });
});
