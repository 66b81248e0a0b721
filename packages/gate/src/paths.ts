import { realpathSync } from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
import type { Environment } from "@belay/contracts";

/** Where a path really leads, through symbolic links, even if its last parts do not exist yet. */
export function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return dirname(path) === path ? path : join(realPath(dirname(path)), basename(path));
  }
}

/** Where a word of a tool call leads, once `~` and variables are filled in. */
export function resolveWord(word: string, cwd: string, env: Environment): string {
  const expanded = word.replace(/^~(?=\/|$)/, "$HOME").replace(/\$\{?(\w+)\}?/g, (whole, name) => env[name] ?? whole);
  return realPath(resolve(cwd, expanded));
}

export function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(folder + sep);
}
