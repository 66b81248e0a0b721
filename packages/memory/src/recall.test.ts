import { expect, it } from "vitest";
import { onEachDatabase, tester } from "#testing";
import { memorySchema, recall, recallOnCue, recordEpisode } from "./index.ts";

onEachDatabase("recall", ({ open }) => {
  async function storeWith(...contents) {
    const store = await open({ schemas: [memorySchema] });
    for (const content of contents) await recordEpisode(store, tester, { content });
    return store;
  }

  it("puts the best match first", async () => {
    const store = await storeWith("Checkout has a new button", "The connection pool ran dry at checkout");

    expect(await recall(store, "checkout pools")).toMatchObject([{ seq: 2, basis: "claimed" }, { seq: 1 }]);
  });

  it("stays silent on a cue that does not bear on anything", async () => {
    const store = await storeWith("The connection pool ran dry at checkout");

    expect(await recallOnCue(store, "Restyle the checkout button")).toEqual([]);
    expect(await recallOnCue(store, "Why is the connection pool dry?")).toHaveLength(1);
  });

  it("names the field of a bad episode, and stores nothing", async () => {
    const store = await storeWith();

    await expect(recordEpisode(store, tester, { content: "pool", type: "rumour" })).rejects.toThrow(/type: /);
    expect(await recall(store, "pool")).toEqual([]);
  });
});
