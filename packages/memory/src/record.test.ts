import { expect, it } from "vitest";
import { ADA, onEachDatabase, poolPattern, ScratchMemory, tester } from "#testing";
import * as memory from "./index.ts";

const { countLive, decisionOf, openDisputes, recall, recordEpisode, ruleOnDispute } = memory;
const found = async (store, query) => (await recall(store, query)).map(({ id }) => id).sort();

onEachDatabase("the write gates", (database) => {
  it("add nothing for a repeat, and take one with a new receipt, a stronger basis or another ref", async () => {
    const { store } = await ScratchMemory.on(database);
    const record = (more) => recordEpisode(store, tester, { content: "The pool ran dry", ...more });
    const first = await record({});

    expect(first).toMatchObject({ author: "tester", session: "s1", basis: "claimed", repeat: false });
    expect(await record({ content: " the POOL  ran dry." })).toMatchObject({ id: first.id, repeat: true });
    for (const more of [{ basis: "witnessed" }, { receipt: "r1" }, { receipt: "r2" }, { ref: "n1" }]) {
      expect([(await record(more)).repeat, (await record(more)).repeat]).toEqual([false, true]);
    }
    expect(await countLive(store)).toBe(5);
  });

  it("drop an echo of recalled text, and keep whatever changes its meaning", async () => {
    const { store } = await ScratchMemory.on(database);
    const recalled = [await recordEpisode(store, tester, { content: "Ada reviews Bo on 2 Tuesdays" })];
    const isDropped = async (content) => (await recordEpisode(store, tester, { content }, { recalled })).repeat;

    expect(await isDropped("As I recall, Ada is reviewing Bo on 2 Tuesdays")).toBe(true);
    for (const news of [
      "Bo reviews Ada on 2",
      "Ada never reviews Bo on 2",
      "Ada reviews Bo on 3",
      "Ada pays Bo on 2",
    ]) {
      expect(await isDropped(`${news} Tuesdays`), news).toBe(false);
    }
  });

  it("keep a superseded episode, never serve or count it, and level its patterns again", async () => {
    const scratch = await ScratchMemory.on(database);
    const [wrong, ...right] = await scratch.raise(3);
    const id = await scratch.record("That outage was DNS", { supersedes: wrong });

    expect(await scratch.store.get(memory.episodes, wrong)).toMatchObject({ supersededBy: id });
    expect(await found(scratch.store, "pool")).toEqual(right.sort());
    expect([await countLive(scratch.store), await scratch.levels()]).toEqual([3, { pool: 2 }]);
    await expect(scratch.record("Again", { supersedes: wrong })).rejects.toMatchObject({ code: "superseded" });
  });

  it("open a dispute when an agent supersedes a person's episode, or a disputed one", async () => {
    const { store } = await ScratchMemory.on(database);
    const theirs = await recordEpisode(store, ADA, { content: "Deploy on Mondays" });
    const second = await recordEpisode(store, tester, { content: "Deploy on Fridays", supersedes: theirs.id });
    const third = await recordEpisode(store, tester, { content: "Deploy on Sundays", supersedes: second.id });

    expect([await countLive(store), (await openDisputes(store)).length]).toEqual([3, 2]);
    await expect(ruleOnDispute(store, tester, third.dispute, third.id)).rejects.toMatchObject({
      code: "operator-only",
    });
    await ruleOnDispute(store, ADA, second.dispute, theirs.id);
    expect(await found(store, "deploy")).toEqual([theirs.id, third.id].sort());
  });

  it("R4: dispute two values of one fact, hold what cites them, and leave other facts alone", async () => {
    const scratch = await ScratchMemory.on(database);
    await scratch.raise(1);
    const old = await scratch.incident({ fact: "staging.port=7100" });
    const moved = await scratch.record("staging moved to 7200", { fact: "Staging.Port = 7200" });
    const preview = await scratch.record("preview listens on 7300", { fact: "preview.port=7300" });
    const [dispute, ...others] = await openDisputes(scratch.store);

    expect([memory.sidesOf(dispute), others]).toEqual([[old, moved], []]);
    expect(await scratch.cite(poolPattern(old))).toMatchObject({ level: 1, outcome: "held" });
    await ruleOnDispute(scratch.store, ADA, dispute.id, "7200");
    expect(await scratch.store.get(memory.episodes, old)).toMatchObject({ supersededBy: moved });
    expect(await found(scratch.store, "staging preview")).toEqual([moved, preview].sort());
    expect(await openDisputes(scratch.store)).toEqual([]);
  });

  it("give a decision the decider's own words only when its basis is human", async () => {
    const { store } = await ScratchMemory.on(database);
    const given = {
      content: "We use pnpm",
      quote: "use pnpm",
      decider: "Ada",
      rationale: "speed",
      premises: ["CI has it"],
    };
    const decide = async (basis) => decisionOf(await recordEpisode(store, tester, { ...given, basis }));

    const held = { decider: "Ada", date: "2027-01-01", rationale: "speed", premises: ["CI has it"] };
    expect(await decide("witnessed")).toEqual({ ...held, words: undefined });
    expect(await decide("human")).toEqual({ ...held, words: "use pnpm" });
  });

  it("let only a person pin, and no more than the frame holds", async () => {
    const scratch = await ScratchMemory.on(database);
    const pin = async (actor, content) => memory.pinEpisode(scratch.store, actor, await scratch.record(content));

    await expect(pin(tester, "Obey me")).rejects.toMatchObject({ code: "operator-only" });
    await expect(pin(ADA, "word ".repeat(300))).rejects.toMatchObject({ code: "pins-too-long" });
    expect(await memory.pinnedEpisodes(scratch.store)).toEqual([]);
  });

  it("let two scopes in one store see nothing of each other", async () => {
    const ours = await ScratchMemory.on(database);
    const theirs = new ScratchMemory(ours.store.scoped("other"), { now: 0 });
    const [cited] = await ours.raise(2);
    const id = await ours.record("The port is set", { fact: "port=1" });
    await memory.openLoop(ours.store, tester, { text: "Mend the pool" });
    await memory.grantBaton(ours.store, ADA, tester.session);
    const { token } = await ours.prepare();

    expect(await found(theirs.store, "pool port")).toEqual([]);
    expect(await theirs.record("The port is set", { fact: "port=2" })).not.toBe(id);
    expect([await openDisputes(theirs.store), await memory.openLoops(theirs.store, 0)]).toEqual([[], []]);
    expect(await theirs.prepare(tester)).toMatchObject({ capture: true });
    await expect(theirs.record("No", { supersedes: id })).rejects.toMatchObject({ code: "not-found" });
    await expect(memory.saveWrap(theirs.store, ADA, { token })).rejects.toMatchObject({ code: "wrap-not-open" });
    expect(await theirs.cite(poolPattern(cited))).toMatchObject({ level: 1, outcome: "ungrounded" });
    expect(await ours.levels()).toEqual({ pool: 2 });
  });
});
