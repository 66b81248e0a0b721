import type { ToolCall } from "@belay/contracts";

/** Their responses repeat the file that the model wrote, and say nothing else. */
const EDITORS = new Set(["Write", "Edit", "MultiEdit", "NotebookEdit"]);
/** Where a response has any of these, they are what the model is shown, and the rest is bookkeeping. */
const BODY_FIELDS = ["stdout", "stderr", "content", "text", "file"];
const MEDIA_TYPES = new Set<unknown>(["image", "audio", "pdf"]);

/** A tool's response as plain text. Quotes are looked for in it, so it leaves out fields that echo the arguments. */
export function toolText({ tool, input }: ToolCall, response: unknown): string {
  if (EDITORS.has(tool)) return "";
  return textsIn(response, new Set(Object.values(input)))
    .filter(Boolean)
    .join("\n");
}

function textsIn(value: unknown, echoes: ReadonlySet<unknown>): string[] {
  if (typeof value === "string") return [value];
  if (typeof value !== "object" || value === null) return [];
  if ("type" in value && MEDIA_TYPES.has(value.type)) return [];
  const body = Object.entries(value).filter(([field]) => BODY_FIELDS.includes(field));
  const parts = body.length > 0 ? body : Object.entries(value).filter(([, part]) => !echoes.has(part));
  return parts.flatMap(([, part]) => textsIn(part, echoes));
}
