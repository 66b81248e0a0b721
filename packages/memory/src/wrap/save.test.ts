import { expect, it } from "vitest";
import { onEachDatabase, tester } from "#testing";
import {
  listPatterns,
  memorySchema,
  prepareWrap,
  readContinuity,
  recordEpisode,
  renderContinuity,
  saveWrap,
} from "../index.ts";

const pool = (episode, why = "the pool ran dry") => ({
  name: "pool-exhaustion",
  claim: "Checkout timeouts come from the connection pool",
  evidence: [{ episode, why }],
});

onEachDatabase("a wrap", ({ open }) => {
  const openMemory = () => open({ schemas: [memorySchema] });
  async function wrap(store, content, cite = pool) {
    const { id } = await recordEpisode(store, tester, { content, basis: "witnessed" });
    const { token } = await prepareWrap(store, tester);
    return (await saveWrap(store, tester, { token, patterns: [cite(id)] })).patterns[0];
  }

  it("raises a pattern one level a wrap, and lowers it on a failed citation", async () => {
    const store = await openMemory();

    expect(await wrap(store, "The pool ran dry on Monday")).toMatchObject({ level: 1, outcome: "entered" });
    expect(await wrap(store, "Load test: pool dry, queue grew")).toMatchObject({ level: 2, outcome: "climbed" });
    expect(await wrap(store, "The logo is now green")).toMatchObject({ level: 1, outcome: "dropped" });
  });

  it("refuses a new pattern that cites an invented episode", async () => {
    const store = await openMemory();

    expect(await wrap(store, "The pool ran dry", () => pool("invented"))).toMatchObject({ outcome: "refused" });
    expect(await listPatterns(store)).toEqual([]);
  });

  it("leaves an episode that came after the prepare for the next wrap", async () => {
    const store = await openMemory();
    const { token } = await prepareWrap(store, tester);
    const late = await recordEpisode(store, tester, { content: "The pool ran dry" });

    expect((await saveWrap(store, tester, { token, patterns: [pool(late.id)] })).patterns[0].outcome).toBe("refused");
    expect((await prepareWrap(store, tester)).episodes).toMatchObject([{ id: late.id }]);
    await expect(saveWrap(store, tester, { token })).rejects.toMatchObject({ code: "wrap-not-open" });
  });

  it("saves nothing of a draft that overruns the frame, and keeps the token good", async () => {
    const store = await openMemory();
    const { id } = await recordEpisode(store, tester, { content: "The pool ran dry" });
    const { token } = await prepareWrap(store, tester);
    const save = (State) => saveWrap(store, tester, { token, sections: { State }, patterns: [pool(id)] });

    await expect(save("word ".repeat(2_000))).rejects.toMatchObject({ code: "wrap-too-long" });
    expect(await listPatterns(store)).toEqual([]);

    await save("Mending checkout\n## Patterns");
    expect(renderContinuity(await readContinuity(store))).toBe(
      "## State\n> Mending checkout\n> ## Patterns\n\n## Patterns\n- pool-exhaustion (level 1): Checkout timeouts come from the connection pool",
    );
  });
});
