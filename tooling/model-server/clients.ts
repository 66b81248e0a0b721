import { createAnthropic } from "@ai-sdk/anthropic";
import { createGoogleGenerativeAI } from "@ai-sdk/google";
import { createOpenAI } from "@ai-sdk/openai";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import type { LanguageModel } from "ai";
import type { ModelServer } from "./server.ts";

const apiKey = "scripted";

/** Each provider's real client, pointed at a scripted server. */
export const CLIENTS = {
  anthropic: ({ url }, name) => createAnthropic({ apiKey, baseURL: `${url}/v1` })(name),
  openai: ({ url }, name) => createOpenAI({ apiKey, baseURL: `${url}/v1` })(name),
  google: ({ url }, name) => createGoogleGenerativeAI({ apiKey, baseURL: `${url}/v1beta` })(name),
  compatible: ({ url }, name) => createOpenAICompatible({ name: "compatible", baseURL: `${url}/v1` })(name),
} satisfies Record<string, (server: ModelServer, name: string) => LanguageModel>;
