const CLEAR_LINE = "\r\u001b[K";
/** Work that is over before this shows nothing. */
const PAUSE_MS = process.stderr.isTTY ? 500 : 5_000;

let shownAt = performance.now();
let onScreen = false;

/** Shows how far long work has come, on standard error: on one line on a terminal, and now and then elsewhere. */
export function showProgress(text: string): void {
  if (performance.now() - shownAt < PAUSE_MS) return;
  shownAt = performance.now();
  onScreen = process.stderr.isTTY;
  process.stderr.write(onScreen ? CLEAR_LINE + text : `${text}\n`);
}

export function clearProgress(): void {
  if (onScreen) process.stderr.write(CLEAR_LINE);
  onScreen = false;
}
