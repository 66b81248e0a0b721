import { z } from "zod";
import type { Machine } from "../change/repository.ts";
import { lastEvent, lastWords, runToEnd, withoutAuthor } from "./program.ts";
import type { Reviewer, Seat } from "./reviewer.ts";

/** `--bare` would shut out hooks and memory too, but it does not read a subscriber's sign-in. */
const FLAGS = [
  ["--print", "--verbose", "--output-format=stream-json", "--no-session-persistence"],
  ["--safe-mode", "--strict-mcp-config"],
  ["--restricted", "--tools=Read,Grep,Glob"],
].flat();

const assistant = z.object({ type: z.literal("assistant"), message: z.object({ model: z.string().optional() }) });
const result = z.object({
  type: z.literal("result"),
  is_error: z.boolean(),
  result: z.string().default(""),
  total_cost_usd: z.number().optional(),
  usage: z.object({
    input_tokens: z.number(),
    cache_creation_input_tokens: z.number().default(0),
    cache_read_input_tokens: z.number().default(0),
    output_tokens: z.number(),
  }),
});

/** A reviewer that is the `claude` CLI, signed in as its user. It can read the scrubbed copy, and do nothing else. */
export function claudeReviewer(
  machine: Machine,
  { model, ...seat }: Partial<Seat> & { model?: string | undefined } = {},
): Reviewer {
  const env = { ...withoutAuthor(machine.env), CLAUDE_CODE_MAX_RETRIES: "2" };
  return {
    ...seat,
    name: seat.name ?? "claude",
    asked: model,
    async answer({ instructions, data }, { copy, timeoutMs }) {
      const argv = [
        "claude",
        ...FLAGS,
        ...(model ? [`--model=${model}`] : []),
        "--append-system-prompt",
        instructions,
      ] as const;
      const ran = await runToEnd(machine.runner, { argv, cwd: await copy(), env, timeoutMs }, data);
      const end = lastEvent(ran.stdout, result);
      if (!end || end.is_error) throw new Error(end?.result || lastWords(ran));
      const { usage } = end;
      return {
        text: end.result,
        model: lastEvent(ran.stdout, assistant)?.message.model,
        tokensIn: usage.input_tokens + usage.cache_creation_input_tokens + usage.cache_read_input_tokens,
        tokensOut: usage.output_tokens,
        dollars: end.total_cost_usd,
      };
    },
  };
}
