import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { BelayError, parseInput } from "@belay/contracts";
import { type Manifest, manifestShape } from "../shapes.ts";

export const MANIFEST_FILE = "manifest.json";

export function hasManifest(folder: string): boolean {
  return existsSync(join(folder, MANIFEST_FILE));
}

export function readManifest(folder: string): Manifest {
  const path = join(folder, MANIFEST_FILE);
  if (!hasManifest(folder)) {
    throw new BelayError("input", "no-such-file", `${folder} is not an audit export: it has no ${MANIFEST_FILE}.`);
  }
  try {
    return parseInput(manifestShape, JSON.parse(readFileSync(path, "utf8")), path);
  } catch (cause) {
    if (!(cause instanceof SyntaxError)) throw cause;
    throw new BelayError("input", "invalid-syntax", `${path} is not valid JSON.`, { cause });
  }
}
