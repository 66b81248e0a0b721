import { setTimeout as sleep } from "node:timers/promises";
import {
  APICallError,
  getErrorMessage,
  type LanguageModelV4,
  type LanguageModelV4CallOptions,
  type LanguageModelV4StreamPart,
  type SharedV4ProviderMetadata,
} from "@ai-sdk/provider";
import { BelayError } from "@belay/contracts";
import { clip, redact } from "@belay/text";
import { estimateTokens, type ReplyPart } from "./history.ts";
import type { RunEvent } from "./types.ts";

const ATTEMPTS = 3;
const FIRST_DELAY_MS = 500;
const MAX_DELAY_MS = 60_000;
/** Other providers cache a repeated prefix unasked. */
const CACHING = { anthropic: { cacheControl: { type: "ephemeral" } } };
const CUTS: Record<string, string> = { length: "its limit on tokens", "content-filter": "its content filter" };

export interface ModelReply {
  parts: ReplyPart[];
  /** Of the request and the reply together. Estimated, if the provider does not count. */
  tokens: number;
  /** Why the provider ended it before the model had finished. */
  cutBy?: string | undefined;
}

type Request = Pick<LanguageModelV4CallOptions, "prompt" | "tools"> & { abortSignal: AbortSignal };
type Prose = Extract<ReplyPart, { type: "text" | "reasoning" }>;

/** A call's arguments. Text that is not JSON stays text, and is refused when its turn comes. */
function parseArguments(json: string): unknown {
  try {
    return JSON.parse(json.trim() || "{}");
  } catch {
    return json;
  }
}

/** Gathers a stream into one reply. What a provider attaches to a part, such as a signature, goes back to it. */
async function readReply(
  stream: AsyncIterable<LanguageModelV4StreamPart>,
  emit: (event: RunEvent) => void,
): Promise<ModelReply> {
  const parts = new Map<string, ReplyPart>();
  const extend = (type: Prose["type"], id: string, delta: string, metadata?: SharedV4ProviderMetadata): void => {
    const { text = "", providerOptions } = (parts.get(type + id) ?? {}) as Partial<Prose>;
    parts.set(type + id, { type, text: text + delta, providerOptions: metadata ?? providerOptions });
  };
  for await (const part of stream) {
    switch (part.type) {
      case "text-delta":
        emit({ type: "text", text: part.delta });
        extend("text", part.id, part.delta, part.providerMetadata);
        break;
      case "reasoning-delta":
        extend("reasoning", part.id, part.delta, part.providerMetadata);
        break;
      case "text-end":
        extend("text", part.id, "", part.providerMetadata);
        break;
      case "reasoning-start":
      case "reasoning-end":
        extend("reasoning", part.id, "", part.providerMetadata);
        break;
      case "tool-call": {
        const { type, toolCallId, toolName, input, providerMetadata: providerOptions } = part;
        parts.set(type + parts.size, { type, toolCallId, toolName, input: parseArguments(input), providerOptions });
        break;
      }
      case "error":
        throw part.error;
      case "finish": {
        const { finishReason, usage } = part;
        if (finishReason.unified === "error") throw new Error("The reply broke off.");
        const tokens = (usage.inputTokens.total ?? 0) + (usage.outputTokens.total ?? 0);
        const kept = [...parts.values()].filter((each) => each.type !== "text" || each.text.trim());
        return { parts: kept, tokens, cutBy: CUTS[finishReason.unified] };
      }
    }
  }
  throw new Error("The reply broke off.");
}

/** How long to wait before another attempt, or undefined when none would help. */
function retryDelayMs(thrown: unknown, attempt: number): number | undefined {
  const answer = APICallError.isInstance(thrown) ? thrown : undefined;
  const refused = answer && !answer.isRetryable && (answer.statusCode ?? 0) >= 400;
  if (refused || attempt >= ATTEMPTS) return undefined;
  const delayMs = Number(answer?.responseHeaders?.["retry-after"]) * 1_000 || FIRST_DELAY_MS * 2 ** (attempt - 1);
  return delayMs <= MAX_DELAY_MS ? delayMs : undefined;
}

/** Streams one reply. Nothing acts on a part of one, so a request that breaks off is safe to send again. */
export async function askModel(
  model: LanguageModelV4,
  request: Request,
  emit: (event: RunEvent) => void,
): Promise<ModelReply> {
  const { abortSignal: signal } = request;
  for (let attempt = 1; ; attempt++) {
    try {
      const { stream } = await model.doStream({ ...request, providerOptions: CACHING });
      const reply = await readReply(stream, emit);
      return { ...reply, tokens: reply.tokens || estimateTokens([request.prompt, reply.parts]) };
    } catch (thrown) {
      signal.throwIfAborted();
      const status = APICallError.isInstance(thrown) && thrown.statusCode ? ` (HTTP ${thrown.statusCode})` : "";
      const cause = thrown instanceof Error ? thrown.message : getErrorMessage(thrown);
      const message = `The model ${model.modelId} failed${status}: ${clip(redact(cause), 500)}`;
      const delayMs = retryDelayMs(thrown, attempt);
      if (delayMs === undefined) throw new BelayError("failed", "provider-error", message, { cause: thrown });
      emit({ type: "notice", text: `${message} Trying again.` });
      await sleep(delayMs, undefined, { signal });
    }
  }
}
