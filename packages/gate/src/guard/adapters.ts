import { z } from "zod";
import type { Gate } from "./gate.ts";
import { textOf } from "./invoke.ts";
import { markAsData } from "./screen.ts";
import type { Args, Caller, Outcome } from "./tool.ts";

/** A guarded tool, whatever its types. */
type AnyGuarded = ((args: never, caller: Caller) => Promise<Outcome>) & {
  tool: { name: string; description?: string; input?: z.ZodType<Args> };
};

/** A key names one call, and an adapter serves many. */
type Conversation = Omit<Caller, "key">;

const ADVICE = {
  refused: "It was refused, and did not happen.",
  stalled: "It has not happened. It waits for a person: say so, and do not try another way.",
  failed: "It failed, and did not happen.",
  unknown: "It may or may not have happened. Do not say that it did, and do not try another way.",
};

/** An outcome as a model should read it. Whatever a tool said, an error included, is marked as data. */
export function outcomeText(tool: string, outcome: Outcome): string {
  if (outcome.status === "done") return markAsData(tool, textOf(outcome.result)).text;
  return `${outcome.status}: ${ADVICE[outcome.status]}\n${markAsData(tool, outcome.reason).text}`;
}

interface OfferedTool {
  name: string;
  description: string;
  schema: z.ZodType<Args>;
  execute(args: unknown): Promise<string>;
}

/** The SDK is told the schema, and lets any object through: the gate checks it, once, and keeps a receipt of a refusal. */
function offer(gate: Gate, tools: readonly AnyGuarded[], { session, principal }: Conversation): OfferedTool[] {
  return tools
    .filter((guarded) => gate.allows(principal, guarded))
    .map((guarded) => {
      const { name, description = name, input = z.looseObject({}) } = guarded.tool;
      const { $schema: _, ...described } = z.toJSONSchema(input, { target: "draft-7", io: "input" });
      return {
        name,
        description,
        schema: z.looseObject({}).meta(described),
        execute: async (args) => outcomeText(name, await guarded(args as never, { session, principal })),
      };
    });
}

/** The `tools` for the Vercel AI SDK's `generateText`, `streamText` or agents: those that the principal's role has. */
export function vercelTools(
  gate: Gate,
  tools: readonly AnyGuarded[],
  conversation: Conversation,
): Record<string, { description: string; inputSchema: z.ZodType<Args>; execute(args: Args): Promise<string> }> {
  return Object.fromEntries(
    offer(gate, tools, conversation).map(({ name, description, schema, execute }) => [
      name,
      { description, inputSchema: schema, execute },
    ]),
  );
}

export interface OpenAiToolOptions {
  name: string;
  description: string;
  parameters: { type: "object"; properties: Record<string, Args>; required: string[]; additionalProperties: true };
  strict: false;
  execute(args: unknown): Promise<string>;
}

/** For the OpenAI Agents SDK: pass each to its `tool()`. They are those that the principal's role has. */
export function openAiTools(gate: Gate, tools: readonly AnyGuarded[], conversation: Conversation): OpenAiToolOptions[] {
  return offer(gate, tools, conversation).map(({ schema, ...offered }) => ({
    ...offered,
    parameters: { type: "object", properties: {}, required: [], ...schema.meta(), additionalProperties: true },
    strict: false,
  }));
}
