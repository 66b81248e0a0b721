import { auditJournal, verifyLog } from "@belay/audit";
import * as memory from "@belay/memory";
import fc from "fast-check";
import { expect, it } from "vitest";
import { onEachDatabase } from "#testing";

const operator = { kind: "operator", name: "ada" } as const;
const agent = { kind: "agent", name: "bot", session: "s1" } as const;

const TOPICS = [
  { name: "pool", words: "checkout pool", claim: "Checkout failures come from the pool" },
  { name: "cache", words: "stale cache", claim: "A stale cache misleads buyers" },
];
const DETAILS =
  `harbour lantern violin meadow copper falcon garden timber saddle pepper canyon marble walnut ribbon tunnel
  glacier basket candle dragon engine feather hammer island jungle kettle ladder magnet needle orchid parrot`.split(
    /\s+/,
  );

const topic = fc.constantFrom(...TOPICS);
const pick = fc.nat(50);
const step = fc.oneof(
  { weight: 6, arbitrary: fc.record({ kind: fc.constant("record"), topic, witnessed: fc.boolean() }) },
  { weight: 5, arbitrary: fc.record({ kind: fc.constant("wrap"), stray: fc.option(pick, { freq: 2 }) }) },
  { weight: 1, arbitrary: fc.record({ kind: fc.constant("supersede"), topic, pick, byPerson: fc.boolean() }) },
  { weight: 2, arbitrary: fc.record({ kind: fc.constant("forget"), pick }) },
);

/** Plays steps on one scope, and keeps its own account of what should be there. */
class Play {
  /** Each episode has a mark that no other text has, so that it can be looked for anywhere. */
  all = [];
  highest = 0;

  constructor(store) {
    this.store = store;
  }

  inState = (...states) => this.all.filter(({ state }) => states.includes(state));
  levels = async () => new Map((await memory.listPatterns(this.store)).map(({ id, level }) => [id, level]));

  async record({ topic, witnessed }, actor = agent, supersedes = undefined) {
    const count = this.all.length;
    const mark = `mark${count}x`;
    const details = [0, 1, 2].map((place) => DETAILS[(count * 3 + place) % DETAILS.length]).join(" ");
    const content = `The ${topic.words} broke near ${details} ${mark}`;
    const { id } = await memory.recordEpisode(this.store, actor, {
      content,
      supersedes,
      basis: witnessed ? "witnessed" : "claimed",
    });
    this.all.push({ id, mark, topic, content, state: "live", wraps: 0 });
  }

  async supersede({ topic, pick, byPerson }) {
    const wrong = this.inState("live").at(pick % this.inState("live").length);
    if (!wrong) return;
    await this.record({ topic, witnessed: false }, byPerson ? operator : agent, wrong.id);
    wrong.state = "superseded";
  }

  async forget({ pick }) {
    const kept = this.inState("live", "superseded");
    const gone = kept.at(pick % kept.length);
    if (!gone) return;
    await memory.forgetEpisode(this.store, operator, gone.id);
    gone.state = "forgotten";
  }

  /** Cites each frozen episode for its topic and, with `stray`, any other episode too, in whatever state. */
  async wrap({ stray }) {
    const { token, episodes } = await memory.prepareWrap(this.store, operator);
    const frozen = this.all.filter(({ id }) => episodes.some((episode) => episode.id === id));
    expect(frozen).toEqual(this.inState("live").filter(({ wraps }) => wraps === 0));
    const cited = new Set([...frozen, ...(stray === null ? [] : this.all.slice(stray, stray + 1))]);
    const patterns = TOPICS.map(({ name, claim, words }) => {
      const own = [...cited].filter(({ topic }) => topic.name === name);
      return {
        name,
        claim,
        evidence: own.map(({ id, content, state }) => ({ episode: id, why: state === "forgotten" ? words : content })),
      };
    }).filter(({ evidence }) => evidence.length > 0);
    const State = frozen.map(({ content }) => content).join("\n") || "Nothing new.";
    await memory.saveWrap(this.store, operator, { token, patterns, sections: { State } }, { allowShrink: true });
    for (const episode of frozen) episode.wraps++;
  }

  async checkLevels(before, mayClimb) {
    for (const { id, level } of await memory.listPatterns(this.store)) {
      const evidence = await memory.evidenceFor(this.store, id);
      expect(level).toBeLessThanOrEqual((before.get(id) ?? 0) + (mayClimb ? 1 : 0));
      expect(level).toBeLessThanOrEqual(Math.max(1, new Set(evidence.map(({ wrap }) => wrap)).size));
      if (level === 3) expect(evidence.map(({ episode }) => episode.basis)).toContain("witnessed");
      for (const { episode } of evidence) expect(this.inState("live").map(({ id }) => id)).toContain(episode.id);
      this.highest = Math.max(this.highest, level);
    }
  }

  async checkRecords() {
    const { store } = this;
    const ids = (items) => items.map(({ id }) => id).sort();
    expect(ids(await memory.recall(store, "broke", { limit: 100 }))).toEqual(ids(this.inState("live")));
    expect(await store.count(memory.episodes)).toBe(this.inState("live", "superseded").length);
    const everything = JSON.stringify(
      await Promise.all(store.kinds.map((kind) => store.from(kind).selectAll().execute())),
    );
    for (const { mark } of this.inState("forgotten")) expect(everything).not.toContain(mark);
    const cited = await store.from(memory.citations).select("episode").execute();
    for (const { id } of this.inState("forgotten")) expect(cited).not.toContainEqual({ episode: id });
  }
}

onEachDatabase("any sequence of records, wraps, supersessions and forgettings", (database) => {
  it("keeps levels within their evidence, serves only live episodes, leaves no forgotten word, and verifies", async () => {
    const root = await database.open({ schemas: [memory.memorySchema], journal: auditJournal });
    const plays = [];

    const property = fc.asyncProperty(fc.array(step, { minLength: 15, maxLength: 30 }), async (steps) => {
      const play = new Play(root.scoped(`run-${plays.length}`));
      plays.push(play);
      for (const next of steps) {
        const before = await play.levels();
        await play[next.kind](next);
        await play.checkLevels(before, next.kind === "wrap");
        await play.checkRecords();
      }
      expect((await verifyLog(play.store)).problems).toEqual([]);
    });
    await fc.assert(property, { numRuns: database.name === "SQLite" ? 25 : 5, endOnFailure: true });

    expect(Math.max(...plays.map(({ highest }) => highest))).toBe(3);
  }, 300_000);
});
