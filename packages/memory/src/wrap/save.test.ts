import { inBatch } from "@belay/store";
import { expect, it } from "vitest";
import { ADA, onEachDatabase, POOL_CLAIM, poolPattern, ScratchMemory, tester } from "#testing";
import * as api from "../index.ts";

const { grantBaton, prepareWrap, saveWrap } = api;
const rendered = async ({ store }, maxBytes) => api.renderContinuity(await api.readContinuity(store), maxBytes);
const refusal = (promise) => promise.catch(({ code }) => code);

onEachDatabase("a wrap", (database) => {
  it("needs the baton, which one session holds until it saves or an hour has passed", async () => {
    const memory = await ScratchMemory.on(database);
    const isCapture = async () => (await memory.prepare(tester)).capture;
    const grant = (session = tester.session) => grantBaton(memory.store, ADA, session);

    expect(await refusal(grantBaton(memory.store, tester, tester.session))).toBe("operator-only");
    for (const lose of [() => grant("another"), () => memory.wrap({}, tester), () => memory.passDays(1 / 24)]) {
      await grant();
      expect(await isCapture()).toBe(false);
      await lose();
      expect(await isCapture()).toBe(true);
    }
  });

  it("becomes a capture when the baton is lost before the save", async () => {
    const memory = await ScratchMemory.on(database);
    await grantBaton(memory.store, ADA, tester.session);
    const { token } = await memory.prepare(tester);
    await grantBaton(memory.store, ADA, "another");

    const saved = await saveWrap(memory.store, tester, { token, sections: { State: "Mending checkout" } });
    expect(saved).toMatchObject({ capture: true, message: expect.stringContaining("baton") });
    expect(await rendered(memory)).toBe("");
    expect((await memory.prepare()).episodes).toMatchObject([{ content: "Mending checkout", basis: "claimed" }]);
  });

  it("saves once a prepare, under the schema and the episodes that it froze, and replaces an abandoned one", async () => {
    const memory = await ScratchMemory.on(database);
    const save = (token, draft) => saveWrap(memory.store, ADA, { token, ...draft });
    const abandoned = await memory.prepare();
    const { token } = await prepareWrap(memory.store, ADA);
    const late = await memory.incident();

    expect(await refusal(save(abandoned.token))).toBe("wrap-not-open");
    expect(await refusal(save(token, { sections: { Understanding: "Terse" } }))).toBe("unknown-section");
    expect((await save(token, { patterns: [poolPattern(late)] })).patterns[0].outcome).toBe("ungrounded");
    expect(await refusal(save(token))).toBe("wrap-not-open");
    const next = await memory.prepare();
    expect(next.episodes).toMatchObject([{ id: late }]);
    expect(await api.cancelWrap(memory.store, ADA)).toBe(next.token);
  });

  it("takes a large backlog in batches", async () => {
    const memory = await ScratchMemory.on(database);
    for (const word of ["one", "two", "six"]) await memory.record(`${word} `.repeat(4_000));

    expect(await memory.prepare()).toMatchObject({ episodes: [{ seq: 1 }, { seq: 2 }], remaining: 1 });
    await memory.wrap();
    expect(await memory.prepare()).toMatchObject({ episodes: [{ seq: 3 }], remaining: 0 });
  });

  it("skips none of the episodes that an import publishes later", async () => {
    const memory = await ScratchMemory.on(database);
    await inBatch(memory.store, ADA, "episodes", async ({ id: batch, write }) => {
      const staged = await memory.incident();
      await write((tx) => tx.update(api.episodes, "episode.import", staged, { batch }));
      await memory.incident();
      await memory.wrap();
    });

    expect((await memory.prepare()).episodes).toHaveLength(2);
  });

  it("is refused whole if it overruns the frame, or halves the felt layer or the proven patterns", async () => {
    const memory = await ScratchMemory.on(database);
    await memory.raise(3, ["a", "b", "c"]);
    await memory.wrap({ sections: { Understanding: "Ada wants the reason before the fix, and no praise." } });
    const before = await rendered(memory);
    const failing = ["a", "b"].map((name) => poolPattern("invented", { name }));

    expect(await refusal(memory.wrap({ retire: ["a"], sections: { State: "word ".repeat(900) } }))).toBe(
      "wrap-too-long",
    );
    for (const draft of [{ sections: { Understanding: "Terse" } }, { retire: ["a", "b"] }, { patterns: failing }]) {
      expect(await refusal(memory.wrap(draft))).toBe("wrap-shrinks");
    }
    await grantBaton(memory.store, ADA, tester.session);
    expect(await refusal(memory.wrap({ retire: ["a", "b"] }, tester, { allowShrink: true }))).toBe("operator-only");
    expect(await rendered(memory)).toBe(before);
    await memory.wrap({ retire: ["a", "b"] }, ADA, { allowShrink: true });
    expect(await memory.levels()).toEqual({ c: 3 });
  });

  it("keeps a durable fact word for word until it is dropped by name", async () => {
    const memory = await ScratchMemory.on(database);
    await memory.wrap({ facts: [{ name: "owner", text: "Bo owns billing" }] });
    await memory.wrap({ sections: { State: "Blocked: no key\n## Patterns" } });

    expect(await refusal(memory.wrap({ facts: [{ name: "owner", text: "Al does" }] }))).toBe("fact-is-durable");
    expect(await rendered(memory)).toBe(
      "## Durable facts\n- owner: Bo owns billing\n\n## State\n> ! no key\n> ## Patterns",
    );
    await memory.wrap({ dropFacts: ["owner"] });
    expect(await rendered(memory)).not.toContain("billing");
  });

  it("renders the patterns beyond the budget as index lines, then as a count", async () => {
    const memory = await ScratchMemory.on(database);
    await memory.raise(
      1,
      Array.from({ length: 20 }, (_, index) => `p${index + 10}`),
    );

    expect(await rendered(memory, 350)).toMatch(
      /^## Patterns\n(- p\d+ \(level 1\): .+\n){3}(- p\d+ \(level 1\)\n){7}\(10 more patterns not shown\)$/,
    );
  });

  it("keeps every version, and rolls back to none of the levels whose evidence has gone", async () => {
    const memory = await ScratchMemory.on(database);
    const [first] = await memory.raise(3);
    await memory.wrap({ sections: { State: "Wrong" }, patterns: [poolPattern("invented", { name: "junk" })] });
    await memory.record("That was DNS", { supersedes: first });

    expect(await refusal(api.rollBack(memory.store, tester, 3))).toBe("operator-only");
    expect(await api.rollBack(memory.store, ADA, 3)).toBe(5);
    expect(await rendered(memory)).toBe(`## Patterns\n- pool (level 2): ${POOL_CLAIM}`);
    expect(await api.renderVersion(memory.store, 4)).toContain("Wrong");
  });

  it("offers a pattern for retirement after seven days, and crystallises a proven one only when attended", async () => {
    const memory = await ScratchMemory.on(database);
    await memory.raise(3);
    memory.passDays(6);
    expect((await memory.prepare()).stale).toEqual([]);
    memory.passDays(1);
    expect((await memory.prepare()).instructions).toContain("seven days: pool");

    memory.passDays(7);
    await grantBaton(memory.store, ADA, tester.session);
    expect((await memory.wrap({}, tester)).crystals).toEqual([]);
    expect((await memory.wrap()).crystals).toEqual(["pool"]);
    expect(await rendered(memory)).toMatch(/^## Crystals.*\n- pool$/);
    await memory.raise(1);
    expect(await rendered(memory)).toContain(POOL_CLAIM);
  });

  it("associates what it cites, by pattern, wrap and affect, up to a cap, and lets that fade", async () => {
    const memory = await ScratchMemory.on(database);
    const strengths = async () =>
      (await api.listAssociations(memory.store)).map(({ strength }) => +strength.toFixed(3));
    const [one, two, three] = [await memory.incident(), await memory.incident(), await memory.incident()];
    const citing = (name, ...ids) => poolPattern("", { name, evidence: ids.flatMap((id) => poolPattern(id).evidence) });
    const patterns = [citing("a", one, two), citing("b", three), citing("failed", three, one, "invented")];

    await memory.wrap({ patterns, affect: { tag: "alarmed", intensity: 1 } });
    expect(await strengths()).toEqual([1.5, 0.45, 0.45]);
    const pair = [await memory.incident(), await memory.incident()];
    await memory.wrap({ patterns: [..."cdefghijklm"].map((name) => citing(name, ...pair)) });
    expect(await strengths()).toEqual([10, 1.35, 0.405, 0.405]);
    for (let wraps = 0; wraps < 14; wraps++) await memory.wrap();
    expect(await strengths()).toEqual([2.288, 0.309]);
  });
});
