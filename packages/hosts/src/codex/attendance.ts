import { closeSync, fstatSync, openSync, readSync } from "node:fs";

const WINDOW_BYTES = 64 * 1024;

// Both patterns hold to the start of a line, where no text of a model or a tool can stand.
const TURN_START = /\n\{[^{\n]*"payload":\{"type":"task_started".*/g;
const ORIGINATOR = /^\{[^{\n]*"payload":\{.*?"originator":"([^"]*)"/;

type Label = string | null | undefined;

/** Either `codex` or `codex exec` can resume the other's session, so who opened it counts only with no known trigger. */
export function isPersonsTurn(trigger: Label, originator: () => Label): boolean {
  if (trigger === "user" || trigger === "exec") return trigger === "user";
  return ["codex-tui", "codex_vscode"].includes(originator() ?? "");
}

/**
 * Whether the transcript shows a person behind the current turn. A subagent's turn carries its parent's trigger.
 * A transcript that cannot be read shows nobody.
 */
export function isAttended(transcript: string): boolean {
  let file: number | undefined;
  try {
    const opened = openSync(transcript, "r");
    file = opened;
    const trigger = /"turn_trigger":"(\w+)"/.exec(lastTurnStart(opened))?.[1];
    return isPersonsTurn(trigger, () => ORIGINATOR.exec(readText(opened, 0, WINDOW_BYTES))?.[1]);
  } catch {
    return false;
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

/** Reads from the end, so the cost follows the length of the turn and not that of the session. */
function lastTurnStart(file: number): string {
  const { size } = fstatSync(file);
  for (let length = WINDOW_BYTES; ; length *= 4) {
    const start = Math.max(0, size - length);
    const line = readText(file, start, size - start)
      .match(TURN_START)
      ?.at(-1);
    if (line !== undefined || start === 0) return line ?? "";
  }
}

function readText(file: number, position: number, length: number): string {
  const bytes = Buffer.allocUnsafe(length);
  return bytes.toString("latin1", 0, readSync(file, bytes, { position }));
}
