import { createReadStream, existsSync, readdirSync } from "node:fs";
import { join, sep } from "node:path";
import type { ToolCall, TranscriptStep } from "@belay/contracts";

/** A model's text can hold these characters too, but only with its quotes escaped. */
const FOLDER_FIELD = /"cwd":\s*("(?:[^"\\]|\\.)*")/;

/** The transcripts under `folder` whose first line with a working folder names `root`, or a folder below it. */
export async function transcriptsOf(root: string, folder: string): Promise<string[]> {
  const names = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: "utf8" }) : [];
  const found: string[] = [];
  for (const name of names.filter((each) => each.endsWith(".jsonl")).sort()) {
    const cwd = await firstFolder(join(folder, name));
    if (`${cwd}${sep}`.startsWith(`${root}${sep}`)) found.push(join(folder, name));
  }
  return found;
}

async function firstFolder(file: string): Promise<string | undefined> {
  let previous = "";
  for await (const chunk of createReadStream(file, "utf8")) {
    const quoted = FOLDER_FIELD.exec(previous + chunk)?.[1];
    if (quoted) return JSON.parse(quoted);
    previous = chunk;
  }
  return undefined;
}

export function timeOf(timestamp: string | null | undefined): number | undefined {
  return Date.parse(timestamp ?? "") || undefined;
}

/** The calls of one transcript that still wait for their results. */
export class OpenCalls {
  readonly #calls = new Map<string, ToolCall>();

  open(call: ToolCall): TranscriptStep[] {
    this.#calls.set(call.id, call);
    return [{ type: "call", call }];
  }

  close(id: string, output: string, failed: boolean): TranscriptStep[] {
    const call = this.#calls.get(id);
    this.#calls.delete(id);
    return call ? [{ type: "result", call, result: { output, failed } }] : [];
  }
}

/** A message's words, whether it is a string or a list of parts. Images have none. */
export function wordsOf(content: unknown): string {
  if (!Array.isArray(content)) return typeof content === "string" ? content : "";
  return content.flatMap((part) => (typeof part?.text === "string" ? [part.text] : [])).join("\n");
}
