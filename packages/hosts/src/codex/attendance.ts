import { closeSync, fstatSync, openSync, readSync } from "node:fs";

const WINDOW_BYTES = 64 * 1024;

// Both patterns hold to the start of a line, where no text of a model or a tool can stand.
const TURN_START = /\n\{[^{\n]*"payload":\{"type":"task_started".*/g;
const OPENED_BY_PERSON = /^\{[^{\n]*"payload":\{.*?"originator":"(?:codex-tui|codex_vscode)"/;

/**
 * Whether the transcript shows a person behind the current turn. A subagent's turn carries its parent's trigger.
 * The first line says only who opened the session, and either `codex` or `codex exec` can resume the other's,
 * so it counts only when the turn's trigger is neither. A transcript that cannot be read shows nobody.
 */
export function isAttended(transcript: string): boolean {
  let file: number | undefined;
  try {
    file = openSync(transcript, "r");
    const trigger = /"turn_trigger":"(\w+)"/.exec(lastTurnStart(file))?.[1];
    if (trigger === "user" || trigger === "exec") return trigger === "user";
    return OPENED_BY_PERSON.test(readText(file, 0, WINDOW_BYTES));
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
