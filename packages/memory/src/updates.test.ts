import { expect, it } from "vitest";
import { ScratchMemory, sqlite } from "#testing";
import { recall, recallOnCue } from "./index.ts";

const [OLD, NEW, PREVIEW] = ["staging listens on 7100", "staging moved to 7200", "preview listens on 7300"];

async function remembering(...contents) {
  const memory = await ScratchMemory.on(sqlite);
  for (const content of contents) await memory.record(content, { session: "s" });
  const found = async (query, limit) => (await recall(memory.store, query, { limit })).map(({ content }) => content);
  return { store: memory.store, found };
}

it("R4: puts a figure's newer value first, keeps the old one, and leaves another subject alone", async () => {
  const { store, found } = await remembering(OLD, NEW, PREVIEW);

  for (const query of ["staging", "staging port", "Which port does staging listen on?"])
    expect((await found(query)).slice(0, 2)).toEqual([NEW, OLD]);
  expect(await found("staging listens", 1)).toEqual([NEW]);
  expect(await found("preview listens", 1)).toEqual([PREVIEW]);
  expect(await found("staging 7100", 1)).toEqual([OLD]);
  expect((await recallOnCue(store, "Where does staging listen?")).episodes[0].content).toBe(NEW);
});

it("does not take another figure of the same subject for an update", async () => {
  const { found } = await remembering(OLD, "staging now has 4 workers");

  expect(await found("staging listens", 1)).toEqual([OLD]);
});
