import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, extname, isAbsolute, join, relative, sep } from "node:path";
import { BelayError } from "@belay/contracts";
import { decode, parseYaml, readBytes } from "@belay/text/files";
import { FOLDER_META, statedMeta } from "./metadata.ts";

const MAX_FILES = 20_000;
/** Hidden files, lock files, and those that say how to read others. */
const NOT_A_SOURCE = /^(?:\.|~\$|node_modules$|Thumbs\.db$|_meta\.yaml$|ontology\.yaml$)|\.mapping\.(?:yaml|json)$/;

/** A settings file. Every value is read as text, so that version 1.10 is not 1.1, and key 007 is not 7. */
export function readSettings(path: string): unknown {
  return parseYaml(decode(readBytes(path)), path, "failsafe");
}

/** Where a table's mapping is looked for: beside it, under its name. */
export function mappingPath(path: string): string {
  return join(dirname(path), `${basename(path, extname(path))}.mapping.yaml`);
}

/** The file, or the files under the folder, in an order that has v2 before v10. Links within it are not followed. */
export function listFiles(path: string): string[] {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new BelayError("input", "no-such-file", `There is no file or folder at ${path}.`);
  if (!stats.isDirectory()) return [path];
  const files: string[] = [];
  const folders = [path];
  for (const folder of folders) {
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      if (!NOT_A_SOURCE.test(entry.name)) (entry.isDirectory() ? folders : files).push(join(folder, entry.name));
    }
    if (files.length > MAX_FILES) {
      throw new BelayError("input", "too-large", `${path} has over ${MAX_FILES} files. Ingest its folders one by one.`);
    }
  }
  return files.sort(new Intl.Collator("en", { numeric: true }).compare);
}

export function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

/** What folders state for their files. Each is read once. */
export class FolderMeta {
  readonly #top: string;
  readonly #stated = new Map<string, { files?: Record<string, unknown> } | null>();

  /** Nothing above `top` has a say. */
  constructor(top: string) {
    this.#top = top;
  }

  /** From the outermost folder in. Under `files`, a folder may say more of one file. */
  of(path: string): Record<string, string> {
    const layers: unknown[] = [];
    for (let folder = dirname(path); isWithin(this.#top, folder); folder = dirname(folder)) {
      const stated = this.#read(folder);
      layers.unshift(stated, stated?.files?.[relative(folder, path).replaceAll(sep, "/")]);
      if (folder === dirname(folder)) break;
    }
    return Object.assign({}, ...layers.map(statedMeta));
  }

  #read(folder: string): { files?: Record<string, unknown> } | null | undefined {
    const path = join(folder, FOLDER_META);
    if (!this.#stated.has(folder)) this.#stated.set(folder, existsSync(path) ? (readSettings(path) as object) : null);
    return this.#stated.get(folder);
  }
}
