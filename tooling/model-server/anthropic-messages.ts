import type { Step, WireFormat } from "./script.ts";

/** Anthropic's Messages API, which Claude Code speaks. */
export const anthropicMessages: WireFormat = {
  path: "/v1/messages",
  encode(step, { model }, serial) {
    const { opening, delta } = toBlock(step, serial);
    const usage = { input_tokens: 100, output_tokens: 10 };
    const message = { id: `msg_${serial}`, type: "message", role: "assistant", model, content: [], usage };
    return [
      { type: "message_start", message },
      { type: "content_block_start", index: 0, content_block: opening },
      { type: "content_block_delta", index: 0, delta },
      { type: "content_block_stop", index: 0 },
      { type: "message_delta", delta: { stop_reason: "say" in step ? "end_turn" : "tool_use" }, usage },
      { type: "message_stop" },
    ];
  },
};

function toBlock(step: Step, serial: number): { opening: object; delta: object } {
  if ("say" in step) return { opening: { type: "text", text: "" }, delta: { type: "text_delta", text: step.say } };
  if ("text" in step) throw new Error(`The Messages API has no free-text tools, so it cannot call ${step.call}.`);
  const name = step.namespace ? `${step.namespace}__${step.call}` : step.call;
  return {
    opening: { type: "tool_use", id: `toolu_${serial}`, name, input: {} },
    delta: { type: "input_json_delta", partial_json: JSON.stringify(step.input) },
  };
}
