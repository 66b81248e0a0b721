import { expect, it } from "vitest";
import { ScratchMemory, sqlite, tester } from "#testing";
import { openLoop, openLoops, salienceOf } from "./index.ts";

it("computes a loop's salience from the clock, and wakes one that is opened again", async () => {
  const memory = await ScratchMemory.on(sqlite);
  const { store } = memory;
  const after = async (days) => {
    memory.passDays(days);
    return (await openLoops(store, store.now())).map((loop) => salienceOf(loop, store.now()));
  };
  await openLoop(store, tester, { text: "Who owns billing?", type: "question" });
  await openLoop(store, tester, { text: "Renew the certificate", dueAt: store.now() + 5 * 86_400_000 });

  expect([await after(0), await after(4), await after(3)].flat().join()).toBe(
    "resting,resting,due,resting,overdue,dormant",
  );
  await openLoop(store, tester, { text: "who owns billing?" });
  expect(await after(0)).toEqual(["overdue", "resting"]);
});
