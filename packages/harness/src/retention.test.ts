import { auditJournal, verifyLog } from "@belay/audit";
import { addReceipt, sessionReceipts } from "@belay/gate";
import { recordEpisode } from "@belay/memory";
import { expect, it } from "vitest";
import { onEachDatabase, scratchFolder, tester } from "#testing";
import { projectSchemas } from "./project/schemas.ts";
import { applyRetention } from "./retention.ts";

const DAY_MS = 24 * 3_600_000;

onEachDatabase("retention", ({ open }) => {
  it("removes receipts after 30 days, but not one that an episode cites, and the log still verifies", async () => {
    let now = Date.UTC(2027, 0, 1);
    const store = await open({ schemas: projectSchemas, journal: auditJournal, clock: () => now });
    const prompt = (text) => store.write(tester, (tx) => addReceipt(tx, { id: "s1" }, { kind: "person", text }));
    const cited = await prompt("cited");
    await recordEpisode(store, tester, { content: "The pool ran dry", receipt: cited.id });
    for (let n = 0; n < 120; n++) await prompt("old");
    now += 29 * DAY_MS;
    await prompt("recent");
    now += 2 * DAY_MS;

    await applyRetention(
      { store, place: { folder: scratchFolder(), home: scratchFolder() } },
      Number.POSITIVE_INFINITY,
    );

    expect((await sessionReceipts(store, "s1")).map(({ text }) => text)).toEqual(["cited", "recent"]);
    expect((await verifyLog(store)).ok).toBe(true);
  });
});
