import { expect, it } from "vitest";
import { onEachDatabase } from "#testing";
import { decideApproval, gateCall, gateSchema, noteResult, sessionReceipts, trimReceipts } from "./index.ts";

const DAY_MS = 24 * 3_600_000;
const session = { id: "s1", host: "test", cwd: "/app", attended: false };
const refund = { id: "c1", tool: "refund", input: { amount: 15 } };
const ada = { kind: "operator", name: "ada" };

onEachDatabase("gated calls", ({ open }) => {
  async function openGate() {
    const time = { now: 0 };
    return { time, store: await open({ schemas: [gateSchema], clock: () => time.now }) };
  }

  it("lets an approval lapse after a day", async () => {
    const { store, time } = await openGate();
    const { approval } = await gateCall(store, session, refund, { policy: {} });
    await decideApproval(store, ada, approval.id, "approved");
    time.now = DAY_MS;

    expect((await gateCall(store, session, refund, { policy: {} })).verdict).toBe("STALL");
    await expect(decideApproval(store, ada, approval.id, "approved")).rejects.toMatchObject({
      code: "approval-closed",
    });
  });

  it("keeps a long result whole for a day, and then its head and tail", async () => {
    const { store, time } = await openGate();
    const output = `head ${"middle ".repeat(9_000)}tail`;
    const kept = async () => trimReceipts(store).then(async () => (await sessionReceipts(store, "s1"))[0].text);
    await noteResult(store, session, refund, { output, failed: false });

    expect(await kept()).toBe(output);
    time.now = DAY_MS;
    expect(await kept()).toMatch(/^head [\s\S]{7000,8100}tail$/);
  });
});
