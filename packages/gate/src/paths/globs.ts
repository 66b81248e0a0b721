import { type Dirent, readdirSync } from "node:fs";
import picomatch from "picomatch";
import { pathFrom } from "./real-path.ts";

const MAX_MATCHES = 2_000;
const MAX_PATTERN_LENGTH = 1_024;
const MAX_COMPILED = 2_000;
const compiled = new Map<string, RegExp>();

export function isGlob(pattern: string): boolean {
  return /[*?[{]/.test(pattern);
}

/** Whether a plain glob names something that the path lacks. That settles most pairs, with no glob to compile. */
function lacksLiteral(pattern: string, path: string): boolean {
  return /^[\w./*-]+$/.test(pattern) && (pattern.match(/\w+/g) ?? []).some((literal) => !path.includes(literal));
}

/** Whether a path fits a glob. Dot files count. */
export function fitsGlob(pattern: string, path: string): boolean {
  if (!isGlob(pattern) || pattern.length > MAX_PATTERN_LENGTH) return pattern === path;
  if (lacksLiteral(pattern, path)) return false;
  if (compiled.size >= MAX_COMPILED) compiled.clear();
  const expression = compiled.get(pattern) ?? picomatch.makeRe(pattern, { dot: true, nonegate: true, posix: true });
  compiled.set(pattern, expression);
  return expression.test(path);
}

/** What a folder holds; nothing, if it cannot be read. */
export function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

/** A word with each choice of its `{a,b}` groups. One with too many stays as it is. */
export function expandBraces(word: string): string[] {
  let words = [""];
  for (const [at, piece] of word.split(/\{([^{}]*,[^{}]*)\}/).entries()) {
    const choices = at % 2 === 0 ? [piece] : piece.split(",");
    if (words.length * choices.length > MAX_MATCHES) return [word];
    words = words.flatMap((head) => choices.map((choice) => head + choice));
  }
  return words;
}

/** The paths that a shell would put in place of a glob. As there, one that matches nothing stays as it is. */
export function expandGlob(word: string, cwd: string): string[] {
  let paths = [""];
  for (const [at, part] of word.split("/").entries()) {
    const fitting = (head: string): string[] =>
      entriesOf(pathFrom(cwd, head))
        .filter(({ name }) => (part.startsWith(".") || !name.startsWith(".")) && fitsGlob(part, name))
        .map(({ name }) => head + name);
    const heads = at === 0 ? paths : paths.map((path) => `${path}/`);
    paths = isGlob(part) ? heads.flatMap(fitting).slice(0, MAX_MATCHES) : heads.map((head) => head + part);
  }
  return paths.length > 0 ? paths : [word];
}
