import { expect, it } from "vitest";
import { lineageOf } from "./lineage.ts";

it.each([
  ["claude-sonnet-4-5-20250929", "anthropic"],
  ["us.anthropic.claude-opus-4-1-v1:0", "anthropic"],
  ["openrouter/anthropic/claude-3.5-haiku", "anthropic"],
  ["GPT-5-codex", "openai"],
  ["openai:o3-mini", "openai"],
  ["ollama:gpt-oss:20b", "openai"],
  ["models/gemini-2.5-pro", "google"],
  ["ollama:qwen2.5-coder:7b", "alibaba"],
  ["openai:llama3.3", "meta"],
  ["codestral-latest", "mistral"],
])("places %s with %s", (model, lineage) => {
  expect(lineageOf(model)).toBe(lineage);
});

it.each(["openrouter/auto", "ollama:dolphin", "openai:my-deployment", "deepseek-r1-distill-llama-70b", ""])(
  "does not guess at %j",
  (model) => {
    expect(lineageOf(model)).toBeUndefined();
  },
);
