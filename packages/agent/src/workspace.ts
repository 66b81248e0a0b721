import { readFile, stat } from "node:fs/promises";
import { resolve } from "node:path";
import type { Environment, PathRules } from "@belay/contracts";
import { decode } from "@belay/text/files";
import { isReadable, isWritable, realPath } from "./sandbox/paths.ts";
import type { Sandbox } from "./sandbox/sandbox.ts";

const MAX_FILE_BYTES = 20_000_000;

/** Where the tools work. */
export interface Workspace {
  cwd: string;
  paths: PathRules;
  /** The whole environment of the commands that they run. */
  env: Environment;
  /** With none there is no shell. */
  sandbox?: Sandbox | undefined;
}

/** Where a path really leads, if the rules allow that much there. */
export function reach({ cwd, paths }: Workspace, path: string, access: "read" | "write"): string {
  const real = realPath(resolve(cwd, path));
  if (!isReadable(paths, real)) throw new Error(`${real} is out of reach: it is private, or may hold credentials.`);
  if (access === "write" && !isWritable(paths, real))
    throw new Error(`${real} is read-only: it is outside the project, or it steers a tool.`);
  return real;
}

export async function readBytes(workspace: Workspace, path: string): Promise<Buffer> {
  const real = reach(workspace, path, "read");
  const stats = await stat(real);
  if (!stats.isFile()) throw new Error(`${path} is not a file.`);
  if (stats.size > MAX_FILE_BYTES) throw new Error(`${path} is over ${MAX_FILE_BYTES / 1e6} MB. Search it instead.`);
  return readFile(real);
}

export async function readText(workspace: Workspace, path: string): Promise<string> {
  const text = decode(await readBytes(workspace, path));
  if (text.includes("\0")) throw new Error(`${path} is binary.`);
  return text;
}
