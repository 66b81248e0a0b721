import * as z from "zod/mini";

const optionalText = z.nullish(z.string());

const common = {
  session_id: z.string(),
  cwd: z.string(),
  transcript_path: optionalText,
  permission_mode: optionalText,
  agent_id: optionalText,
};

const call = {
  ...common,
  tool_use_id: z.string(),
  tool_name: z.string(),
  tool_input: z.record(z.string(), z.unknown()),
};

const payloadSchema = z.discriminatedUnion("hook_event_name", [
  z.object({ hook_event_name: z.literal("SessionStart"), ...common, source: optionalText }),
  z.object({ hook_event_name: z.literal("SubagentStart"), ...common }),
  z.object({ hook_event_name: z.literal("UserPromptSubmit"), ...common, prompt: z.string() }),
  z.object({ hook_event_name: z.literal("PreToolUse"), ...call }),
  z.object({ hook_event_name: z.literal("PostToolUse"), ...call, tool_response: z.optional(z.unknown()) }),
  z.object({ hook_event_name: z.literal("PostToolUseFailure"), ...call, error: optionalText }),
  z.object({
    hook_event_name: z.literal("Stop"),
    ...common,
    last_assistant_message: optionalText,
    background_tasks: z.nullish(z.array(z.object({ status: optionalText }))),
  }),
  z.object({ hook_event_name: z.literal("SessionEnd"), ...common }),
]);

/** The fields that Belay reads. Both hosts send the same ones. */
export type Payload = z.infer<typeof payloadSchema>;
export type HookEvent = Payload["hook_event_name"];
export type CallPayload = Extract<Payload, { tool_name: string }>;

/** Returns nothing for text that is cut off or malformed, and for an event that Belay does not handle. */
export function readPayload(text: string): Payload | undefined {
  try {
    return payloadSchema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** False only when the text, whole or not, names another event. A tool's arguments are the model's and do not count. */
export function mayAnnounceCall(text: string): boolean {
  const [head = ""] = text.split('"tool_input"', 1);
  const event = /"hook_event_name"\s*:\s*"(\w+)"/.exec(head)?.[1];
  return event === undefined || event === "PreToolUse";
}
