import type { LanguageModelV4Message as Message } from "@ai-sdk/provider";
import type { Budget } from "./caps.ts";
import { estimateTokens, headAndTail, userMessage } from "./history.ts";
import { askModel } from "./model.ts";
import type { Run } from "./run.ts";

/** The share of the window at which the history is compacted. The rest is for the tools' schemas and the reply. */
const FULL = 0.75;
const REQUEST =
  "Above is an agent's work so far. Summarise it for that agent, who will see nothing else of it: what was learnt, which files were changed, what failed, and what is left. Be exact and brief.";

function transcribe({ role, content }: Message): string {
  if (typeof content === "string") return content;
  const lines = content.map((part) => {
    if (part.type === "tool-call") return `calls ${part.toolName} ${JSON.stringify(part.input)}`;
    if (part.type === "tool-result") return "value" in part.output ? part.output.value : "";
    return part.type === "text" ? part.text : "";
  });
  return `[${role}] ${lines.join("\n")}`;
}

/** Whether the window is nearly full, and there is work in it that a summary could replace. */
export function needsCompaction({ history, context, contextTokens }: Run): boolean {
  if (history.tokens + estimateTokens(context) < contextTokens * FULL) return false;
  return history.older.some(({ role }) => role === "assistant");
}

/** Replaces the older history with the model's summary of it. The person's instructions never pass through the model. */
export async function compact(run: Run, budget: Budget): Promise<void> {
  const transcript = headAndTail(run.history.older.map(transcribe).join("\n\n"), run.contextTokens * 2);
  const request = { prompt: [userMessage(`${transcript}\n\n${REQUEST}`)], abortSignal: budget.signal };
  const { parts, tokens } = await askModel(run.options.model, request, () => {});
  const summary = parts.flatMap((part) => (part.type === "text" ? part.text : [])).join("");
  budget.tokens += tokens;
  run.add({ kind: "compaction", summary: headAndTail(summary, run.history.resultLength) });
  run.emit({ type: "notice", text: "The history was compacted." });
}
