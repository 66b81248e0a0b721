import { generateText, jsonSchema, streamText } from "ai";
import { describe, expect, it } from "vitest";
import { CLIENTS } from "./clients.ts";
import { startModelServer } from "./index.ts";

const tools = { look: { inputSchema: jsonSchema({ type: "object" }) } };
const ways = {
  whole: (options: Parameters<typeof generateText>[0]) => generateText(options),
  async streamed(options: Parameters<typeof streamText>[0]) {
    const result = streamText({ ...options, onError() {} });
    for await (const part of result.fullStream) if (part.type === "error") throw part.error;
    return { text: await result.text, toolCalls: await result.toolCalls, usage: await result.usage };
  },
};

describe.each(Object.entries(CLIENTS))("the %s client", (_name, client) => {
  it.each(Object.entries(ways))("reads a %s script, faults included", async (_way, call) => {
    await using server = await startModelServer();
    const ask = () =>
      call({ model: client(server, "asked"), prompt: "Hello", tools, maxOutputTokens: 99, maxRetries: 0 });
    server.answer([
      { say: "Hi.", tokens: { input: 7, output: 3 } },
      { call: "look", input: { at: "sky" } },
      { status: 429, retryAfterSeconds: 2 },
      { say: "Hi.", cut: true },
      { fault: "malformed" },
    ]);

    expect(await ask()).toMatchObject({ text: "Hi.", usage: { inputTokens: 7, outputTokens: 3 } });
    expect((await ask()).toolCalls).toMatchObject([{ toolName: "look", input: { at: "sky" } }]);
    await expect(ask()).rejects.toMatchObject({ statusCode: 429, responseHeaders: { "retry-after": "2" } });
    await expect(ask()).rejects.toThrow();
    await expect(ask()).rejects.toThrow();
  });
});
