import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Change } from "./change.ts";

/** What would steer an agent: its settings, hooks and instructions, and the author's memory. `..` would leave the copy. */
const LEFT_OUT =
  /(?:^|\/)(?:\.\.|\.git|\.belay|\.claude|\.codex|\.agents|\.mcp\.json|(?:CLAUDE|AGENTS)(?:\.\w+)?\.md)(?:\/|$)/i;

/** Writes the scrubbed tree into `folder`, as plain files that cannot be written to. Returns the folder. */
export async function writeCopy(change: Change, folder: string): Promise<string> {
  mkdirSync(folder, { recursive: true });
  for (const [path, lines] of await change.read()) {
    if (LEFT_OUT.test(path)) continue;
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), `${lines.join("\n")}\n`, { mode: 0o400 });
  }
  return folder;
}
