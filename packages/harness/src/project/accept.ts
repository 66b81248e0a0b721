import { hash } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Actor, parseInput } from "@belay/contracts";
import { parsePolicy } from "@belay/gate/policy";
import type { Store } from "@belay/store";
import { decode, parseYaml, readBytes } from "../files.ts";
import { guideFiles, isGuideFile } from "../seed/guide.ts";
import { parseGuide } from "../seed/parse-guide.ts";
import { configSchema } from "./config.ts";
import { CONFIG_FILE, POLICY_FILE } from "./place.ts";
import { type AcceptedFile, acceptedFiles } from "./settings.ts";

const PARSERS: Record<string, (text: string, path: string) => unknown> = {
  [CONFIG_FILE]: (text, path) => parseInput(configSchema, parseYaml(text, path) ?? {}, path),
  [POLICY_FILE]: parsePolicy,
};

/** The config and the policy as they are on disk, checked. A broken one is a fault that names it. */
export function readProposed(root: string): AcceptedFile[] {
  return Object.entries(PARSERS).flatMap(([id, parse]) => {
    const path = join(root, id);
    if (!existsSync(path)) return [];
    const bytes = readBytes(path);
    const value = parse(decode(bytes), path);
    return { id, digest: hash("sha256", bytes), value: JSON.stringify(value) };
  });
}

/** The guides as they are on disk, checked. They are read apart, since a broken guide is no reason to close the gate. */
export function readProposedGuides(root: string): AcceptedFile[] {
  return guideFiles(root).map((id) => {
    const bytes = readBytes(join(root, id));
    return { id, digest: hash("sha256", bytes), value: JSON.stringify(parseGuide(id, decode(bytes))) };
  });
}

/** Puts exactly this content in force, and returns the files that it changed. A guide that is not given is retired. */
export function acceptFiles(store: Store, actor: Actor, files: readonly AcceptedFile[]): Promise<string[]> {
  return store.write(actor, async (tx) => {
    const changed: string[] = [];
    for (const file of files) {
      if ((await tx.get(acceptedFiles, file.id))?.digest === file.digest) continue;
      changed.push((await tx.put(acceptedFiles, "settings.accept", file)).id);
    }
    for (const { id } of await tx.from(acceptedFiles).select("id").execute()) {
      if (!isGuideFile(id) || files.some((file) => file.id === id)) continue;
      await tx.remove(acceptedFiles, "settings.retire", id);
      changed.push(id);
    }
    return changed;
  });
}
