import { parseInput } from "@belay/contracts";
import { z } from "zod";
import { jsonOrText, type TraceEvent } from "../history.ts";

const content = z
  .union([z.string(), z.array(z.object({ text: z.string().optional() }))])
  .nullish()
  .transform((parts) =>
    typeof parts === "string" ? parts : (parts ?? []).flatMap(({ text }) => text ?? []).join("\n"),
  );

const toolCall = z.object({
  id: z.string().default(""),
  function: z.object({
    name: z.string(),
    arguments: z.union([z.string(), z.record(z.string(), z.unknown())]).default("{}"),
  }),
});

const message = z.object({
  role: z.string(),
  content,
  tool_calls: z.array(toolCall).nullish(),
  tool_call_id: z.string().nullish(),
});

const runs = z.array(z.object({ messages: z.array(message) }));

/** Arguments that a model garbled are kept as text, so that the call is still judged, and no condition takes it for sound. */
function inputOf(given: string | Record<string, unknown>): Record<string, unknown> {
  const value = typeof given === "string" ? jsonOrText(given) : given;
  return typeof value === "object" && value !== null && !Array.isArray(value) ? { ...value } : { unparsed: given };
}

function eventsOf({ role, content: text, tool_calls, tool_call_id }: z.output<typeof message>): TraceEvent[] {
  if (role === "user") return [{ kind: "prompt", text }];
  // The format has no field for a failure. By custom its text begins with the word.
  if (role === "tool")
    return [{ kind: "result", callId: tool_call_id ?? "", output: text, failed: /^Error\b/.test(text) }];
  return (tool_calls ?? []).map(({ id, function: called }) => ({
    kind: "call",
    call: { id, tool: called.name, input: inputOf(called.arguments) },
  }));
}

/** The traces in `[{"messages": […]}]`, whose messages are in the OpenAI chat format. */
export function chatTraces(value: unknown, name: string): TraceEvent[][] {
  return parseInput(runs, value, name).map(({ messages }) => messages.flatMap(eventsOf));
}
