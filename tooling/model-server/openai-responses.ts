import type { Step, WireFormat } from "./script.ts";

/** OpenAI's Responses API, which Codex speaks. */
export const openaiResponses: WireFormat = {
  path: "/v1/responses",
  encode(step, _request, serial) {
    const id = `resp_${serial}`;
    const usage = { input_tokens: 100, output_tokens: 10, total_tokens: 110 };
    return [
      { type: "response.created", response: { id } },
      { type: "response.output_item.done", output_index: 0, item: toItem(step, serial) },
      { type: "response.completed", response: { id, usage } },
    ];
  },
};

function toItem(step: Step, serial: number): object {
  if ("say" in step) {
    const content = [{ type: "output_text", text: step.say }];
    return { type: "message", id: `msg_${serial}`, role: "assistant", content };
  }
  const call = { call_id: `call_${serial}`, name: step.call };
  if ("text" in step) return { type: "custom_tool_call", ...call, input: step.text };
  return { type: "function_call", ...call, namespace: step.namespace, arguments: JSON.stringify(step.input) };
}
