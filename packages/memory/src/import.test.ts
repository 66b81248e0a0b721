import { expect, it } from "vitest";
import { ADA, onEachDatabase, scratchFolder, tester } from "#testing";
import { episodes, importEpisodes, memorySchema, openDisputes, prepareWrap, recall, recordEpisode } from "./index.ts";

/** Long enough that the first write comes before the source has ended. */
const MORE_THAN_A_PAGE = Array.from({ length: 30 }, (_, n) => ({ content: `pelican ${n} ${"-".repeat(19_000)}` }));

async function* pausing(during) {
  yield* MORE_THAN_A_PAGE;
  await during();
}

onEachDatabase("an import", ({ open }) => {
  const schemas = [memorySchema];
  const stored = async (store) => (await store.fromAll(episodes).select("id").execute()).length;

  it("shows nothing until it has ended, and lets others write meanwhile", async () => {
    const store = await open({ schemas });
    const meanwhile = async () => {
      await recordEpisode(store, tester, { content: "a heron" });
      expect(await stored(store)).toBeGreaterThan(1);
      expect([await store.count(episodes), await recall(store, "pelican")]).toEqual([1, []]);
    };

    expect(await importEpisodes(store, tester, pausing(meanwhile))).toEqual({ episodes: 30, duplicates: 0 });
    expect(await recall(store, "pelican", { limit: 99 })).toHaveLength(30);
  });

  it("names a bad episode, and leaves nothing behind", async () => {
    const store = await open({ schemas });

    await expect(importEpisodes(store, tester, [...MORE_THAN_A_PAGE, { content: "" }])).rejects.toThrow(/Episode 31/);
    expect(await stored(store)).toBe(0);
    expect(await store.db.selectFrom("search_entries").selectAll().execute()).toEqual([]);
  });

  it("adds nothing the second time, and tells equal words apart by their ref", async () => {
    const store = await open({ schemas });
    const source = [
      { content: "ok", ref: "a" },
      { content: "ok", ref: "b" },
      { content: "OK." },
      { content: "API_TOKEN=zq81madeUp" },
    ];

    expect(await importEpisodes(store, tester, source)).toEqual({ episodes: 3, duplicates: 1 });
    expect(await importEpisodes(store, tester, source)).toEqual({ episodes: 0, duplicates: 4 });
  });

  it("clears away one that has stalled, which then cannot publish", async () => {
    let now = 0;
    const store = await open({ schemas, clock: () => now });
    const takeOver = async () => {
      now += 60_000;
      expect(await importEpisodes(store, tester, MORE_THAN_A_PAGE.slice(0, 2))).toMatchObject({ episodes: 2 });
    };

    await expect(importEpisodes(store, tester, pausing(takeOver))).rejects.toMatchObject({ code: "batch-replaced" });
    expect(await stored(store)).toBe(2);
  });

  it("cannot publish once a wrap has given up waiting for it", async () => {
    let now = 0;
    const store = await open({ schemas, clock: () => now });
    const wrapMeanwhile = async () => {
      await recordEpisode(store, tester, { content: "a heron" });
      expect(await prepareWrap(store, ADA)).toMatchObject({ episodes: [] });
      now += 3_600_000;
      expect(await prepareWrap(store, ADA)).toMatchObject({ episodes: [{ content: "a heron" }] });
    };

    await expect(importEpisodes(store, tester, pausing(wrapMeanwhile))).rejects.toMatchObject({
      code: "batch-replaced",
    });
    expect(await stored(store)).toBe(1);
  });

  it("keeps every changed secret, under fingerprints that another store cannot make", async () => {
    const source = Array.from({ length: 300 }, (_, n) => ({ content: `API_TOKEN=zq81madeUp${n}` }));
    const fingerprints = new Set();
    for (const keys of [scratchFolder(), scratchFolder()]) {
      const store = await open({ schemas, keys });
      await importEpisodes(store, tester, source);
      expect(await importEpisodes(store, tester, source)).toMatchObject({ episodes: 0 });
      for (const { fingerprint } of await store.from(episodes).selectAll().execute()) fingerprints.add(fingerprint);
    }

    expect(fingerprints.size).toBe(600);
  });

  it("takes turns with another, so that the same source is added once", async () => {
    const store = await open({ schemas, clock: () => 0 });
    await Promise.all([1, 2].map(() => importEpisodes(store, tester, MORE_THAN_A_PAGE)));

    expect(await stored(store)).toBe(30);
  });

  it("opens a dispute over a fact that it contradicts", async () => {
    const store = await open({ schemas });
    await recordEpisode(store, tester, { content: "Staging is on 7100", fact: "staging.port=7100" });
    await importEpisodes(store, tester, [{ content: "Staging is on 7200", fact: "staging.port=7200" }]);

    expect(await openDisputes(store)).toHaveLength(1);
  });
});
