import type { LanguageModel } from "ai";
import { z } from "zod";
import { type Question, type Reply, type Reviewer, type Seat, TimedOut } from "./reviewer.ts";

type Model = Exclude<LanguageModel, string>;

/** The SDK reports the model's own id for an answer that names none, so the model is given this one. */
const UNNAMED = "(unnamed)";
const SDK_RETRIES = 2;
/** Google's client does not pass on which model answered. */
const googleChunk = z.object({ modelVersion: z.string() });

/** A reviewer that is any Vercel AI SDK model. It is offered no tools. */
export function modelReviewer(model: Model, seat: Partial<Seat> = {}): Reviewer {
  return {
    ...seat,
    name: seat.name ?? model.modelId,
    asked: model.modelId,
    async answer(question, { timeoutMs }) {
      const abortSignal = AbortSignal.timeout(timeoutMs);
      return stream(model, question, abortSignal).catch((thrown) => {
        throw abortSignal.aborted ? new TimedOut(timeoutMs) : thrown;
      });
    },
  };
}

async function stream(model: Model, { instructions, data }: Question, abortSignal: AbortSignal): Promise<Reply> {
  const { streamText, wrapLanguageModel } = await import("ai");
  const { fullStream } = streamText({
    model: wrapLanguageModel({ model, middleware: {}, modelId: UNNAMED }),
    instructions,
    prompt: data,
    abortSignal,
    maxRetries: SDK_RETRIES,
    include: { rawChunks: true },
    onError() {},
  });
  let text = "";
  let modelVersion: string | undefined;
  for await (const part of fullStream) {
    if (part.type === "error") throw part.error;
    if (part.type === "text-delta") text += part.text;
    if (part.type === "raw") modelVersion = googleChunk.safeParse(part.rawValue).data?.modelVersion ?? modelVersion;
    if (part.type === "finish-step") {
      const { finishReason, response, usage } = part;
      if (finishReason !== "stop") throw new Error(`the answer broke off (${finishReason})`);
      const named = response.modelId === UNNAMED ? undefined : response.modelId;
      return { text, model: modelVersion ?? named, tokensIn: usage.inputTokens, tokensOut: usage.outputTokens };
    }
  }
  throw new Error("the answer broke off");
}
