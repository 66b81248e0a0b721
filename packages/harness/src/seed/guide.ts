import { existsSync, readdirSync } from "node:fs";
import { join, posix, sep } from "node:path";

export const SEED_FOLDER = ".belay/seed";

/** A file of the seed, in the form that is accepted, so that a hook needs no parser. */
export interface Guide {
  /** Its path in the project. */
  file: string;
  /** Its one line in the frame. */
  summary: string;
  /** A prompt that has every word of one of these brings it up. */
  phrases: string[];
  /** The sources of regular expressions. So does a path in the project that matches one. */
  paths: string[];
  body: string;
}

export function isGuideFile(file: string): boolean {
  return file.startsWith(`${SEED_FOLDER}/`);
}

/** The guides on disk, accepted or not, by their paths in the project. */
export function guideFiles(root: string): string[] {
  const folder = join(root, SEED_FOLDER);
  const names = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: "utf8" }) : [];
  const guides = names.filter((name) => /(?:^|[\\/])[^.\\/][^\\/]*\.md$/i.test(name));
  return guides.map((name) => posix.join(SEED_FOLDER, ...name.split(sep))).sort();
}
