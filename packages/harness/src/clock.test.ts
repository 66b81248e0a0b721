import { auditJournal } from "@belay/audit/journal";
import { currentBaton, grantBaton, memorySchema } from "@belay/memory";
import { expect, it } from "vitest";
import { onEachDatabase } from "#testing";

const MINUTE = 60_000;
const operator = { kind: "operator", name: "ada" } as const;

onEachDatabase("a baton of an hour", (database) => {
  it.each([
    ["keeps the time that it had left when the clock goes back a day", 20, -1_440, 40],
    ["stays lapsed when the clock goes back into its hour", 61, 59, 0],
    ["is not shortened by a machine whose clock is a little slow", 20, 18, 42],
  ])("%s", async (_, before, after, left) => {
    const start = Date.UTC(2027, 0, 2);
    let minutes = 0;
    const clock = () => start + minutes * MINUTE;
    const store = await database.open({ schemas: [memorySchema], journal: auditJournal, clock });
    await grantBaton(store, operator, "s1");
    for (minutes of [before, after, after]) await store.write(operator, async (tx) => tx.note("test.tick", "t"));

    expect((await currentBaton(store, clock()))?.expiresAt ?? clock()).toBe(clock() + left * MINUTE);
  });
});
