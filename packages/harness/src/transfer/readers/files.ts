import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { BelayError } from "@belay/contracts";

export function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}

function walk(folder: string): string[] {
  const entries = readdirSync(folder, { withFileTypes: true }).filter(
    ({ name }) => !/^(?:\.|node_modules$)/.test(name),
  );
  return entries.flatMap((entry) => (entry.isDirectory() ? walk(join(folder, entry.name)) : join(folder, entry.name)));
}

/** The file itself, or those under a folder that have one of `extensions`. Hidden ones and packages are passed over. */
export function filesAt(path: string, extensions: readonly string[]): string[] {
  if (!isFolder(path)) return [path];
  const files = walk(path).filter((file) => extensions.some((extension) => file.toLowerCase().endsWith(extension)));
  if (files.length === 0) throw new BelayError("input", "no-such-file", `${path} holds no ${extensions[0]} file.`);
  return files.sort();
}
