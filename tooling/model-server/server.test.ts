import { expect, it } from "vitest";
import { LAST_WORDS, type ModelServer, startModelServer } from "./index.ts";

async function ask({ url }: ModelServer, path: string, body: object = { tools: [{}] }): Promise<string> {
  const response = await fetch(url + path, { method: "POST", body: JSON.stringify(body) });
  return response.text();
}

it.each([
  ["/v1/messages?beta=true", '"name":"mcp__belay__recall"'],
  ["/v1/responses", '"name":"recall","namespace":"mcp__belay"'],
])("plays its script in order at %s", async (path, call) => {
  await using model = await startModelServer();
  const requests = model.play([{ call: "recall", namespace: "mcp__belay", input: {} }, { say: "Found it." }]);

  expect(await ask(model, path)).toContain(call);
  expect(await ask(model, path)).toContain("Found it.");
  expect(await ask(model, path)).toContain(LAST_WORDS);
  expect(requests).toHaveLength(3);
});

it("spends no step on a request that offers no tools", async () => {
  await using model = await startModelServer();
  model.play([{ say: "First." }]);

  expect(await ask(model, "/v1/messages", {})).toContain(LAST_WORDS);
  expect(await ask(model, "/v1/messages")).toContain("First.");
});
