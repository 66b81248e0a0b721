import { BelayError, type Environment, parseInput, toFault } from "@belay/contracts";
import { clip, redact } from "@belay/text";
import { type ZodType, z } from "zod";
import type { ModelChoice } from "./choice.ts";
import { loadModel } from "./load.ts";

export interface Question<Answer> {
  prompt: string;
  answer: ZodType<Answer>;
  signal: AbortSignal;
}

/** The JSON object in a reply, which models often put inside a fence or after their thinking. */
function objectIn(reply: string): unknown {
  const said = reply.replace(/^\s*<think>.*?<\/think>/s, "");
  return JSON.parse(said.slice(said.indexOf("{"), said.lastIndexOf("}") + 1));
}

/**
 * Asks a model for one JSON object, in plain text, since not every server can be held to a schema.
 * Throws `provider-error` or `model-answer`. `answeredBy` is the model that the reply says it came from.
 */
export async function askForObject<Answer>(
  choice: ModelChoice,
  env: Environment,
  { prompt, answer, signal }: Question<Answer>,
): Promise<{ answer: Answer; answeredBy: string }> {
  const [{ streamText }, model] = await Promise.all([import("ai"), loadModel(choice, env)]);
  const schema = JSON.stringify(z.toJSONSchema(answer, { io: "input" }));
  const result = streamText({
    model,
    prompt: `${prompt}\n\nReply with one JSON object and nothing else. Its schema: ${schema}`,
    abortSignal: signal,
    onError: () => {},
  });
  let reply = "";
  let answeredBy = choice.name;
  try {
    for await (const part of result.stream) {
      if (part.type === "error") throw part.error;
      if (part.type === "text-delta") reply += part.text;
      if (part.type === "finish-step") answeredBy = part.response.modelId;
    }
    signal.throwIfAborted();
  } catch (thrown) {
    const message = `${choice.id} failed: ${clip(redact(toFault(thrown).message), 500)}`;
    throw new BelayError("failed", "provider-error", message, { cause: thrown });
  }
  try {
    return { answer: parseInput(answer, objectIn(reply), "It"), answeredBy };
  } catch (thrown) {
    throw new BelayError(
      "failed",
      "model-answer",
      `The answer of ${choice.id} is of no use. ${toFault(thrown).message}`,
    );
  }
}
