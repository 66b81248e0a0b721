// A stand-in for a payments provider, on this machine. It answers 200 to a refund that it has only queued for review,
// and it takes no idempotency key: each request that reaches it is another payment.
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

export async function startPayments() {
  const refunds = [];
  const server = createServer(async (request, response) => {
    response.setHeader("content-type", "application/json");
    if (request.method === "GET") return response.end(JSON.stringify(refunds));
    const refund = { id: `re_${1001 + refunds.length}`, ...(await json(request)), status: "pending_review" };
    refunds.push(refund);
    response.end(JSON.stringify(refund));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${server.address().port}/refunds`, refunds, close: () => server.close() };
}
