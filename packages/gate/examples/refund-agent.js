// A refund agent. The "model" is a script that makes the usual mistakes, so this needs no key and no network.
// Run it with: node refund-agent.js
import { openGate } from "@belay/gate";
import { z } from "zod";
import { startPayments } from "./payments-server.js";

const policy = `
headless: host # leave dangerous tools to the rules below
roles:
  customer: [refund]
rules:
  - name: known-order
    require: args.order in known
    verdict: REVISE
    reason: Use an order id that the customer gave.
    incident: The model made up an order id.
  - name: large-refund
    when: args.amount > 100
    verdict: STALL
    reason: A refund above 100 needs a person.
    incident: A refund of 950 went out unseen.
statuses:
  pending_review:
    never: [processed, refunded, completed]
    say: Your refund is being reviewed. We will write when it is settled.
`;

const payments = await startPayments();
const gate = await openGate({
  database: ":memory:",
  policy,
  onIncident: ({ reason }) => console.log(`incident: ${reason}`),
});

const refund = gate.guard({
  name: "refund",
  input: z.object({ order: z.string(), amount: z.number().positive() }),
  output: z.object({ id: z.string(), amount: z.number(), status: z.string() }),
  key: ({ order }) => order,
  async run(args, { signal }) {
    return (await fetch(payments.url, { method: "POST", body: JSON.stringify(args), signal })).json();
  },
  async verify({ amount }, { id, status }, { signal }) {
    const ledger = await (await fetch(payments.url, { signal })).json();
    return ledger.some((entry) => entry.id === id && entry.amount === amount && entry.status === status);
  },
});

const caller = { session: "chat-1", principal: { id: "customer-7", role: "customer" } };

async function turn(said, args, reply) {
  console.log(`\ncustomer: ${said}`);
  await gate.heard(caller.session, said);
  const outcome = await refund(args, caller);
  console.log(`gate:     ${outcome.repeated ? "repeated, so not run again" : outcome.status}`);
  console.log(`agent:    ${(await gate.checkReply(caller.session, reply)).text}`);
}

await turn("Please refund order A-1042, $42.", { order: "A-1042", amount: 42 }, "Your $42 refund has been processed.");
await turn("I see nothing. Try again!", { order: "A-1042", amount: 42 }, "Refund re_1001 for $42 is being reviewed.");
await turn("And $950 for order B-2210.", { order: "B-2210", amount: 950 }, "Your $950 refund awaits a colleague.");

const [waiting] = await gate.pending();
console.log(`\napproved: ${waiting.summary}`);
await gate.approve(waiting.id, "ada");
await Promise.all([gate.resume(waiting.id), gate.resume(waiting.id)]);

console.log(`paid:     ${payments.refunds.map(({ order, amount }) => `${amount} for ${order}`).join(", ")}`);
payments.close();
await gate.close();
