// A support agent made from parts: a store, the audit log, memory, the gate and the loop. It needs no Belay project.
// Run it with: MODEL_URL=http://localhost:11434/v1 MODEL=qwen3 node custom-harness.js "Refund order A-1042, $42"
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { defineTool, startAgent } from "@belay/agent";
import { auditJournal, verifyLog } from "@belay/audit";
import { agentOf, CANARY, gateCall, gateSchema, noteResult } from "@belay/gate";
import { memorySchema, recall, recordEpisode } from "@belay/memory";
import { openStore } from "@belay/store";
import { z } from "zod";

const store = await openStore({ database: "support.db", schemas: [memorySchema, gateSchema], journal: auditJournal });
const session = { id: crypto.randomUUID(), host: "support", cwd: process.cwd(), attended: false };
const policy = {
  headless: "host",
  rules: [{ name: "large", tools: ["refund"], when: "args.amount > 100", verdict: "STALL", reason: "Above 100." }],
};
const defences = { sealed: [], frozen: [], operatorCommands: [], env: {} };

const refund = defineTool({
  name: "refund",
  description: "Refund an order.",
  effect: "unconfined",
  input: z.object({ order: z.string(), amount: z.number().positive() }),
  async run({ order, amount }) {
    const content = `Refunded ${amount} for order ${order}`; // Call your payment provider here.
    await recordEpisode(store, agentOf(session), { content });
    return content;
  },
});

const quiet = async () => ({});
const lifecycle = {
  sessionStart: async () => ({ context: "You answer for a shop. Never refund an order twice." }),
  prompt: async (_, text) => ({ context: (await recall(store, text)).map(({ content }) => content).join("\n") }),
  async beforeTool(from, call) {
    const { approval, ...decision } = await gateCall(store, from, call, { policy, defences });
    return { ...decision, approval: approval?.id };
  },
  afterTool: (from, call, result) => noteResult(store, from, call, result).then(quiet),
  stop: async () => ({ status: "unchecked" }),
  compacted: quiet,
  sessionEnd: quiet,
};

const model = createOpenAICompatible({ name: "local", baseURL: process.env.MODEL_URL })(process.env.MODEL);
const agent = await startAgent({ model, session, lifecycle, canary: CANARY, tools: [refund] });
const { ending, reason, message } = await agent.turn(process.argv[2]);
console.log(ending === "waiting" ? `Waiting for a person: ${reason}` : message);
console.log(`The log is ${(await verifyLog(store)).ok ? "whole" : "broken"}.`);
await store.close();
