import type { Environment } from "@belay/contracts";
import type { CommandArgument, Word, WordPart } from "unbash";
import { expandBraces, expandGlob } from "../paths/globs.ts";
import { expandHome } from "../paths/real-path.ts";

/** Stands in a word for a part whose value only running the line would tell. */
export const UNKNOWN = "\u{fffc}";

const MAX_VALUE_LENGTH = 100_000;

/** The state of the shell at some point in a line. */
export interface Shell {
  cwd: string;
  env: Environment;
  /** The variables that the line has set. */
  assigned: Map<string, string>;
}

function variable(name: string, { cwd, env, assigned }: Shell): string {
  return assigned.get(name) ?? (name === "PWD" ? cwd : Object.hasOwn(env, name) ? env[name] : undefined) ?? UNKNOWN;
}

function partValue(part: WordPart, shell: Shell): string {
  switch (part.type) {
    case "Literal":
    case "SingleQuoted":
    case "AnsiCQuoted":
      return part.value;
    case "Glob":
    case "BraceExpansion":
    case "ExtendedGlob":
      return part.text;
    case "DoubleQuoted":
    case "LocaleString":
      return part.parts.map((inner) => partValue(inner, shell)).join("");
    case "SimpleExpansion":
      return variable(part.text.slice(1), shell);
    case "ParameterExpansion":
      return part.operation || part.prefix || part.index ? UNKNOWN : variable(part.parameter, shell);
    case "CommandExpansion":
      if (part.text === "$(pwd)") return shell.cwd;
      return /^\$\(mktemp( -d)?\)$/.test(part.text) ? "/tmp/tmp.XXXXXXXXXX" : UNKNOWN;
    default:
      return UNKNOWN;
  }
}

/** A word with its quotes taken off, and `~` and the variables that are known filled in. */
export function wordValue({ text, value, parts }: Word, shell: Shell): string {
  const filled = parts?.map((part) => partValue(part, shell)).join("") ?? value;
  return text.startsWith("~") ? expandHome(filled, shell.env) : filled;
}

/** Notes an assignment. The bound keeps a line that doubles a variable again and again from filling memory. */
export function assign(name: string, value: string, { assigned }: Shell): void {
  assigned.set(name, value.length > MAX_VALUE_LENGTH ? UNKNOWN : value);
}

/** The arguments that a word becomes: a variable outside quotes is split, and braces and globs are expanded. */
export function expandWord(word: CommandArgument, shell: Shell): string[] {
  if (word.type === "Assignment") return [word.text];
  const value = wordValue(word, shell);
  if (!word.parts) return [value];
  const has = (...types: WordPart["type"][]): boolean => word.parts?.some(({ type }) => types.includes(type)) ?? false;
  if (word.parts.length === 1 && has("SimpleExpansion", "ParameterExpansion"))
    return value.split(/\s+/).filter(Boolean);
  const choices = has("BraceExpansion") ? expandBraces(value) : [value];
  return has("Glob", "BraceExpansion") ? choices.flatMap((choice) => expandGlob(choice, shell.cwd)) : choices;
}
