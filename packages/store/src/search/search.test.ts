import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, it } from "vitest";
import { onEachDatabase, postgres, postgresUrl, sqlite, tester } from "#testing";
import { recordTable, runSql, search } from "../index.ts";
import { MERGE_AT } from "./indexing.ts";
import { BLOCK_SIZE } from "./postings.ts";
import { withinBudget } from "./shortlist.ts";

const turns = {
  name: "turn",
  table: "turns",
  version: 1,
  fields: { text: "text", thread: "plain", author: "plain", at: "plain", tag: "plain" },
  searchable: ({ text, thread, author, at }) => ({ text, thread, author: author ?? undefined, at: at ?? undefined }),
};
const createTurns = (db) =>
  ["text", "thread", "author", "tag"]
    .reduce((table, name) => table.addColumn(name, "text"), recordTable(db, "turns").addColumn("at", "bigint"))
    .execute();
const schemas = [{ name: "turns", migrations: [createTurns], kinds: [turns] }];

const add = (store, rows) => store.write(tester, (tx) => tx.insertMany(turns, "turn.add", rows));
const find = async (store, query, options = {}) =>
  (await search(store, turns, query, { limit: 10, ...options })).map(({ id }) => id);
const many = (count, text, prefix = "filler") => Array.from({ length: count }, (_, n) => ({ id: prefix + n, text }));
const WORDS = "pool cache deploy queue token cart index build retry socket branch schema".split(" ");
const someTurns = (count) =>
  fc
    .sample(fc.array(fc.constantFrom(...WORDS), { minLength: 1, maxLength: 6 }), count)
    .map((words, n) => ({ id: `t${n}`, text: words.join(" "), thread: `s${n >> 3}` }));

onEachDatabase("search", ({ open }) => {
  async function storeWith(rows) {
    const store = await open({ schemas });
    await add(store, [...rows, ...many(MERGE_AT, "lunch was late")]);
    return store;
  }

  it("finds words inside Chinese and Japanese (R7)", async () => {
    const store = await storeWith([
      { id: "zh", text: "发布前先清理redis缓存" },
      { id: "ja", text: "請求書は月末に送る" },
    ]);

    expect([await find(store, "缓存"), await find(store, "redis"), await find(store, "月末")]).toEqual([
      ["zh"],
      ["zh"],
      ["ja"],
    ]);
  });

  it("finds identifiers before their parts, and takes any text as a query (R8)", async () => {
    const wanted = ["lib/cart.ts", "--dry-run", "C#", "db:seed"];
    const decoys = ["the cart lib is in ts", "a dry run", "C is fast", "seed the db"];
    const store = await storeWith([...wanted, ...decoys].map((text) => ({ id: text, text: `note on ${text}` })));

    for (const query of wanted) expect((await find(store, query))[0]).toBe(query);
    for (const query of ['"', "NOT", "", "\0", "'; --", "? $1 %"]) expect(await find(store, query)).toEqual([]);
  });

  it("finds other inflections in languages that it cannot stem", async () => {
    const store = await storeWith([
      { id: "ru", text: "Соединения с базой закончились" },
      { id: "de", text: "Die Verbindungen sind nicht geschlossen" },
    ]);

    expect([await find(store, "соединение"), await find(store, "Verbindung")]).toEqual([["ru"], ["de"]]);
  });

  it("forgives a slip of the fingers in a word that it does not know", async () => {
    const store = await storeWith([{ id: "a", text: "kubectl hangs" }]);

    expect([await find(store, "kubeclt"), await find(store, "kubbectl")]).toEqual([["a"], ["a"]]);
  });

  it("finds an answer by its question, within a thread only", async () => {
    const store = await storeWith([
      { id: "question", text: "Which port does staging use?", thread: "a" },
      { id: "answer", text: "7200", thread: "a" },
      { id: "unanswered", text: "Is preview down?", thread: "a" },
      { id: "elsewhere", text: "7300", thread: "b" },
    ]);

    expect(await find(store, "staging port")).toEqual(["question", "answer"]);
    expect(await find(store, "preview")).toEqual(["unanswered"]);
  });

  it("prefers the author and the date that a query names", async () => {
    const store = await storeWith([
      { id: "ada", text: "froze the schema", author: "Ada Byron", at: Date.UTC(2026, 0, 5) },
      { id: "march", text: "froze the schema", author: "Bo", at: Date.UTC(2026, 2, 2) },
      { id: "newest", text: "froze the schema", author: "Bo", at: Date.UTC(2026, 5, 1) },
    ]);
    const first = async (query) => (await find(store, query))[0];

    expect(await first("schema")).toBe("newest");
    expect(await first("What did Ada do to the schema?")).toBe("ada");
    expect(await first("schema on 2 March 2026")).toBe("march");
  });

  it("looks as far as it must to meet a condition", async () => {
    const faint = { id: "faint", text: `pool ${WORDS.slice(1).join(" ")}`, tag: "wanted" };
    const store = await storeWith([faint, ...many(1_200, "pool", "strong")]);

    expect(await find(store, "pool", { where: (all) => all.where("tag", "=", "wanted") })).toEqual(["faint"]);
  });

  it("ranks the same whether records came one by one or together, and after removals", async () => {
    const rows = someTurns(MERGE_AT + 20).map((row) => ({ ...row, thread: null }));
    const together = await open({ schemas });
    const singly = together.scoped("singly");
    await add(together, rows.slice(10));
    for (const row of rows) await add(singly, [row]);
    await singly.write(tester, (tx) =>
      tx.removeMany(
        turns,
        "turn.remove",
        rows.slice(0, 10).map(({ id }) => id),
      ),
    );
    const scores = async (store) =>
      (await search(store, turns, "pool cart retry", { limit: 99 })).map(({ id, score }) => [id, score]);

    expect(await scores(singly)).toEqual(await scores(together));
  });

  it("finds records on both sides of a block's edge", async () => {
    const store = await storeWith([{ id: "oldest", text: "pelican" }]);
    await runSql(store.db, "update search_totals set merged = ?", [BLOCK_SIZE - 2]);
    await add(store, many(MERGE_AT, "pelican heron", "late"));
    await store.write(tester, (tx) => tx.removeMany(turns, "turn.remove", ["late0", "late1"]));

    expect(await find(store, "pelican", { limit: 99 })).toHaveLength(MERGE_AT - 1);
  });
});

it("reads rare terms first, and past the budget only those that the query rests on", () => {
  const clues = [
    { term: "rare", holders: 10, weight: 9 },
    { term: "essential", holders: 500, weight: 4 },
    { term: "common", holders: 900, weight: 1 },
  ];

  expect(withinBudget(clues, 100).map(({ term }) => term)).toEqual(["rare", "essential"]);
});

it("leaves no term of a removed record in SQLite's file", async () => {
  const store = await sqlite.open({ schemas });
  const secrets = Array.from({ length: 40 }, (_, n) => ({
    id: `x${n}`,
    text: `zqmarzipan${n} pool`,
    author: "Zqotter",
  }));
  await add(store, [...secrets.slice(1), ...someTurns(200)]);
  await add(store, secrets.slice(0, 1));
  for (const { id } of secrets) await store.write(tester, (tx) => tx.remove(turns, "turn.remove", id));
  await store.close();

  expect(readFileSync(store.location, "latin1")).not.toMatch(/zqmarzipan|zqotter/i);
});

it.runIf(postgresUrl)("gives the same results on both databases (needs BELAY_TEST_DATABASE_URL)", async () => {
  const rows = someTurns(600);
  const results = [];
  for (const database of [sqlite, postgres]) {
    const store = await database.open({ schemas });
    for (let start = 0; start < rows.length; start += 50) await add(store, rows.slice(start, start + 50));
    const matches = await Promise.all(WORDS.map((word) => search(store, turns, `${word} cart pool`, { limit: 10 })));
    results.push(matches.flat().map(({ id, score }) => [id, score]));
  }

  expect(results[0]).toHaveLength(120);
  expect(results[1]).toEqual(results[0]);
});
