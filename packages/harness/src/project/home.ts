import { mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import type { Environment } from "@belay/contracts";

/** Where Belay keeps what is private to this user: `BELAY_HOME`, or the user's data folder. */
export function belayHome(env: Environment): string {
  if (env.BELAY_HOME) return resolve(env.BELAY_HOME);
  const home = env.HOME || homedir();
  const data = process.platform === "darwin" ? join(home, "Library/Application Support") : join(home, ".local/share");
  return join(env.XDG_DATA_HOME || data, "belay");
}

/** A file's bytes, or undefined if there is no such file. */
export function readIfPresent(path: string): Buffer | undefined {
  try {
    // Most files that are asked for are absent, and to throw takes far longer than to look.
    return statSync(path, { throwIfNoEntry: false }) && readFileSync(path);
  } catch (thrown) {
    if ((thrown as NodeJS.ErrnoException).code === "ENOENT") return undefined;
    throw thrown;
  }
}

/** Reads a small JSON file that Belay wrote in its home. */
export function readState<T>(path: string): T | undefined {
  const bytes = readIfPresent(path);
  return bytes && JSON.parse(bytes.toString());
}

/** Writes a file in Belay's home, for its owner alone. A reader sees the old content or the new, never a part. */
export function writePrivate(path: string, content: string, mode = 0o600): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  const temporary = `${path}.${process.pid}.tmp`;
  writeFileSync(temporary, content, { mode });
  renameSync(temporary, path);
}

export function writeState(path: string, value: unknown): void {
  writePrivate(path, `${JSON.stringify(value)}\n`);
}
