import { mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { BelayError, type Environment } from "@belay/contracts";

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
  try {
    return bytes && JSON.parse(bytes.toString());
  } catch (cause) {
    throw new BelayError("failed", "state-corrupt", `${path} is damaged. Put back a copy, or remove it.`, { cause });
  }
}

/** Writes a file in Belay's home, for its owner alone. A reader sees the old content or the new, never a part. */
export function writePrivate(path: string, content: string, mode = 0o600): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  const temporary = `${path}.${process.pid}.tmp`;
  try {
    writeFileSync(temporary, content, { mode });
  } catch (thrown) {
    ifWritable(() => rmSync(temporary));
    throw thrown;
  }
  renameSync(temporary, path);
}

/** For bookkeeping, whose loss to a full or read-only disk must change no verdict and hide no other fault. */
export function ifWritable(write: () => void): void {
  try {
    write();
  } catch {
    // Whatever matters is in the store, whose own write reports the disk.
  }
}

export function writeState(path: string, value: unknown): void {
  writePrivate(path, `${JSON.stringify(value)}\n`);
}
