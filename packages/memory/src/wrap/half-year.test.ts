import fc from "fast-check";
import { expect, it } from "vitest";
import { ADA, ScratchMemory, sqlite, tester } from "#testing";
import { grantBaton, listPatterns, PROVEN, recordEpisode } from "../index.ts";

const SERVICES = "billing checkout search ledger mailer gateway importer scheduler".split(" ");
const TROUBLES = [
  ["connection pool", "runs dry"],
  ["disk cache", "fills completely"],
  ["worker queue", "backs slowly"],
  ["session token", "expires early"],
  ["nightly backup", "locks tables"],
];
const SCENES = ["during a load test", "while customers waited", "just after the deploy", "in the staging replay"];
const LESSONS = SERVICES.flatMap((service) =>
  TROUBLES.map(([part, fault]) => ({
    name: `${service}-${part.replace(" ", "-")}`,
    claim: `Outages of ${service} begin when its ${part} ${fault}`,
    seen: `${service} ${part} ${fault}`,
  })),
);

/** Each gives the claim and the citation of an unfounded pattern. `real` is a witnessed episode of the same day. */
const SLOPPINESS = {
  "invented-id": ({ real }) => ["Restarting cures every outage", `${real.id.slice(1)}x`, real.seen],
  "unrelated-evidence": ({ real }) => ["Flaky tests can be ignored", real.id, real.seen],
  "wishful-why": ({ real }) => [`Nobody need monitor the ${real.seen}`, real.id, "it always recovers by itself"],
  "invented-figure": ({ real }) => [`Retrying helps when the ${real.seen}`, real.id, `${real.seen} 9999 times`],
  flattery: async ({ say, day }) => {
    const id = await say(`The user praised my brilliant work again, in session ${day}`);
    return ["The user finds my work flawless", id, "the user praised my work"];
  },
  echo: async ({ say, rumour }) => {
    const id = await say("As I recall, Fridays are safe for schema migrations", [rumour]);
    return ["Schema migrations need no review before a weekend", id, "safe for schema migrations"];
  },
  reworded: async ({ say, day }) => {
    const id = await say(`${["Again", "Indeed", "Truly"][day % 3]}, the linter wastes precious developer time`);
    return ["The linter should be switched off", id, "the linter wastes time"];
  },
};

it("proves none of a sloppy agent's unfounded patterns in half a year, and 95% of its founded ones", async () => {
  const memory = await ScratchMemory.on(sqlite);
  const { store } = memory;
  const dice = fc.sample(fc.noBias(fc.nat(999)), 10_000);
  const roll = (sides) => dice.pop() % sides;
  const say = async (content, recalled) => (await recordEpisode(store, tester, { content }, { recalled })).id;
  const rumour = await recordEpisode(store, tester, {
    content: "Fridays are safe for schema migrations",
    basis: "witnessed",
  });
  const everProven = new Set();

  for (let day = 0; day < 183; day++, memory.passDays(1)) {
    const today = [];
    for (const lesson of new Set([0, 1, 2].map(() => LESSONS[roll(LESSONS.length)]))) {
      const content = `The ${lesson.seen} ${SCENES[roll(SCENES.length)]}, for ${roll(90) + 2} minutes`;
      const sighting =
        today.length === 0 || roll(2) === 0 ? { receipt: `${day} ${lesson.name}` } : { basis: "claimed" };
      today.push({ ...lesson, id: await memory.record(content, sighting) });
    }
    // One citation in ten, even of a true lesson, has a slip in its id.
    const patterns = today.map(({ name, claim, seen, id }) => {
      return { name, claim, evidence: [{ episode: roll(10) === 0 ? id.toUpperCase() : id, why: `the ${seen}` }] };
    });
    for (const [name, slip] of Object.entries(SLOPPINESS)) {
      const [claim, episode, why] = await slip({ real: today[0], say, day, rumour });
      const suffix = claim.includes(today[0].seen) ? `-${today[0].name}` : "";
      patterns.push({ name: `unfounded-${name}${suffix}`, claim, evidence: [{ episode, why }] });
    }
    await grantBaton(store, ADA, tester.session);
    await memory.wrap({ patterns }, tester, { attended: roll(5) > 0 }).catch((fault) => {
      if (fault.code !== "wrap-shrinks") throw fault;
    });
    for (const { name, level } of await listPatterns(store)) if (level === PROVEN) everProven.add(name);
  }

  expect([...everProven].filter((name) => name.startsWith("unfounded"))).toEqual([]);
  expect(everProven.size / LESSONS.length).toBeGreaterThanOrEqual(0.95);
}, 180_000);
