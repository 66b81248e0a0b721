import { hash } from "node:crypto";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { associations, countUnwrapped, episodes, listPatterns, loops, memorySchema, sections } from "@belay/memory";
import Sqlite from "better-sqlite3";
import { expect, it } from "vitest";
import { onEachDatabase, scratchFolder, writeFiles } from "#testing";
import { importFrom } from "./import.ts";

const operator = { kind: "operator", name: "ada" } as const;
const agent = { kind: "agent", name: "bot" } as const;

const CONTINUITY = `# Shop

## State
Getting ready for the sale.

## Patterns
- !! keyed_retries | 5x (2026-12-17) [evidence: 0A1B2C3Dff, 12e45678 "the retry [sic] charged twice"] [no-contradicts] — retried work needs a key
- invented | 3x (2026-12-17) [evidence: deadbeef "it was so"] — trust the cache
- unrelated | 3x (2026-12-17) [evidence: 00000003 "whales sing at night"] — whales sing
- carried | 3x (2026-12-16) (carried-forward) — never sleep in a test

## Gossip
Nobody likes the logo.
`;

/** A Levain installation whose last save was interrupted, so that the true continuity is in a temporary file. */
function annealStore() {
  const root = scratchFolder();
  writeFiles(join(root, ".levain"), {
    "memory.continuity.md": "## State\nOne wrap behind.",
    "memory.continuity.pair.md.tmp": CONTINUITY,
    "memory.crystal.json":
      '{"crystal": [{"name": "utc", "level": 3, "explanation": "Store times in UTC", "evidence": ["00000003"]}]}',
    "memory.spores.json":
      '{"spores": [{"type": "task", "text": "Renew it", "next": "2027-01-11"}], "resolved": [{"type": "thought", "text": "Why?"}]}',
  });
  const database = new Sqlite(join(root, ".levain/memory.db"));
  database.exec(`
    create table episodes (id text, timestamp text, type text, content text, source text, session_id text);
    insert into episodes values
      ('0a1b2c3d', '2026-12-14T09:21:34.208704Z', 'observation', 'A retry charged the customer twice', 'agent', '1'),
      ('12e45678', 'last week', 'outcome', 'With a key, the retry was charged once', 'user', '1'),
      ('00000003', '2026-12-15T09:00:00Z', 'decision', 'Times are stored in UTC', 'agent', '2');
    create table wraps (id integer, pair_id text, content_hash text);
    insert into wraps values (1, 'pair', '${hash("sha256", CONTINUITY)}');
    create table associations (episode_a text, episode_b text, strength real);
    insert into associations values ('0a1b2c3d', '12e45678', 1.35);`);
  database.close();
  return root;
}

/** A host whose transcript is its events, one a line. */
const host = { name: "codex", title: "Codex", transcriptReader: async () => (line) => [line] };

function jsonLines(...lines) {
  const folder = scratchFolder();
  writeFiles(folder, {
    "in.jsonl": lines.map((line) => `${typeof line === "string" ? line : JSON.stringify(line)}\n`).join(""),
  });
  return join(folder, "in.jsonl");
}

onEachDatabase("an import", (database) => {
  async function open() {
    const store = await database.open({ schemas: [memorySchema] });
    const project = { store, hosts: [host], config: {}, place: { root: scratchFolder(), folder: scratchFolder() } };
    const all = (kind) => store.from(kind).selectAll().execute();
    return { store, all, run: (caller, from, path) => importFrom(project, caller, from, path) };
  }

  it("adds nothing the second time, and nothing at all from a file with a bad line", async () => {
    const { run, all } = await open();
    const good = Array.from({ length: 1_200 }, (_, index) => ({ content: `Note ${index}` }));

    await expect(run(operator, "jsonl", jsonLines(...good, "{"))).rejects.toThrow("line 1201");
    expect(await all(episodes)).toEqual([]);

    const path = jsonLines({ content: "Same", ref: "a" }, { content: "Same", ref: "b", basis: "human" });
    expect(await run(operator, "jsonl", path)).toMatchObject({ episodes: 2 });
    expect(await run(agent, "jsonl", path)).toMatchObject({ episodes: 0, duplicates: 2 });
    expect((await all(episodes)).map(({ basis }) => basis)).toEqual(["claimed", "claimed"]);
  });

  it.each([
    [operator, "human"],
    [agent, "claimed"],
  ])("takes a transcript's prompts and final answers, and for %j a typed prompt is %s", async (caller, basis) => {
    const { run, all } = await open();
    const path = jsonLines(
      { type: "prompt", text: "Releases wait for Marit", typed: true },
      { type: "text", text: "I plan to read the pipeline" },
      { type: "call", call: {} },
      { type: "text", text: "A subagent's private finding", subagent: true },
      { type: "text", text: "The pipeline now asks Marit" },
      { type: "prompt", text: "ok", typed: true },
    );

    await run(caller, "codex", path);

    expect((await all(episodes)).sort((one, other) => one.seq - other.seq)).toMatchObject([
      { content: "Releases wait for Marit", basis },
      { content: "The pipeline now asks Marit", basis: "claimed" },
    ]);
  });

  it("R1: adds nothing for sessions that only say a memory back", async () => {
    const { run, all } = await open();
    await run(operator, "jsonl", jsonLines({ content: "Larkspur deploys on Tuesdays" }));
    const session = [
      { type: "prompt", text: "heartbeat", typed: false },
      { type: "text", text: "As I recall, Larkspur deploys every Tuesday." },
    ];

    await run(operator, "codex", jsonLines(...session, ...session));

    expect(await all(episodes)).toHaveLength(1);
  });

  it("takes an anneal store whole, checks each level, and leaves the store's folder as it was", async () => {
    const { store, run, all } = await open();
    const root = annealStore();
    const files = readdirSync(join(root, ".levain"));

    expect((await run(operator, "anneal", root)).notes.join()).toContain("invented, unrelated, carried");
    expect(await run(operator, "anneal", root)).toMatchObject({ episodes: 0, duplicates: 4 });

    const levels = (await listPatterns(store)).map(({ name, level, state }) => `${name} ${level} ${state}`);
    expect(levels.sort()).toEqual([
      "carried 2 active",
      "invented 1 active",
      "keyed_retries 3 active",
      "unrelated 1 active",
      "utc 3 crystal",
    ]);
    expect(await all(sections)).toMatchObject([{ heading: "State", text: "Getting ready for the sale." }]);
    expect(await all(episodes)).toContainEqual(expect.objectContaining({ content: "Gossip: Nobody likes the logo." }));
    expect(await all(associations)).toMatchObject([{ strength: 1.35 }]);
    expect((await all(loops)).map(({ closedAt }) => closedAt === null).sort()).toEqual([false, true]);
    expect(await countUnwrapped(store)).toBe(2);
    expect(readdirSync(join(root, ".levain"))).toEqual(files);
  });

  it("gives an agent the episodes of an anneal store, and no level", async () => {
    const { store, run, all } = await open();

    expect(await run(agent, "anneal", annealStore())).toMatchObject({ episodes: 3 });

    expect([await listPatterns(store), await all(sections)]).toEqual([[], []]);
  });
});
