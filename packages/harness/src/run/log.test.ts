import { expect, it } from "vitest";
import { onEachDatabase } from "#testing";
import { openRunLog } from "./log.ts";
import { runSchema } from "./records.ts";

const ADA = { kind: "operator", name: "ada" };
const runOf = (id) => ({ id, model: "ollama:qwen3", cwd: "/", task: "Go", plan: null });

onEachDatabase("a run's log", ({ open }) => {
  it("gives a second process the past, and lets the first save nothing more", async () => {
    const store = await open({ schemas: [runSchema] });
    const first = await openRunLog(store, ADA, runOf("r1"));
    for (let step = 0; step < 11; step++) await first.append([step]);

    const second = await openRunLog(store, ADA, runOf("r1"));

    expect(second.past).toEqual([...Array(11).keys()]);
    await expect(first.append(["started"])).rejects.toMatchObject({ code: "run-taken-over" });
    await second.append(["started"]);
  });

  it("vaults a call's secret, and restores it only for a person, and only in that run", async () => {
    const store = await open({ schemas: [runSchema] });
    const input = { command: 'export BILLING_TOKEN="zq81madeUp.tail55madeUp"; deploy' };
    await (await openRunLog(store, ADA, runOf("r1"))).append([input]);

    const { past, restore } = await openRunLog(store, ADA, runOf("r1"));
    const asAgent = await openRunLog(store, { kind: "agent", name: "cli" }, runOf("r1"));
    const another = await openRunLog(store, ADA, runOf("r2"));

    expect(past[0].command).not.toContain("zq81");
    expect(await restore(past[0])).toEqual(input);
    await expect(asAgent.restore(past[0])).rejects.toMatchObject({ code: "operator-only" });
    expect(await another.restore(past[0])).toEqual(past[0]);
  });
});
