import { resolve } from "node:path";
import { isWithin, realPath } from "@belay/gate";

/** Every command that a state line may carry. A word in capitals stands for one argument of that kind. */
export const FORMS: readonly string[] = [
  "git branch --show-current",
  "git rev-parse REF",
  "git rev-parse --short REF",
  "git rev-parse --abbrev-ref REF",
  "git rev-list --count REF",
  "git describe --tags --abbrev=0",
  "git tag --list REF",
  "git log -1 --format=%s",
  "git log -1 --format=%s REF",
  "git ls-files PATH",
  "test -e PATH",
  "test -f PATH",
  "test -d PATH",
  "wc -l PATH",
  "grep -c -F WORD PATH",
];

/** None begins with a dash, or holds anything that git or a shell would expand. */
const REF = /^\w[\w./~^-]*$/;
const WORD = /^[\p{L}\p{N}_][\p{L}\p{N}_.=:/@-]*$/u;
const PATH = /^[\p{L}\p{N}_.][\p{L}\p{N}_./@+-]*$/u;

/** Where commands run, and which of its files they may not look at. */
export interface Bounds {
  root: string;
  isProtected(realPath: string): boolean;
}

function fits(slot: string, argument: string, { root, isProtected }: Bounds): boolean {
  if (slot === "REF") return REF.test(argument);
  if (slot === "WORD") return WORD.test(argument);
  if (slot !== "PATH") return argument === slot;
  if (!PATH.test(argument) || argument.split("/").includes("..")) return false;
  const real = realPath(resolve(root, argument));
  return isWithin(real, root) && !isProtected(real);
}

/** A command as its program and arguments, if each of them fits one of the forms. No shell ever reads it. */
export function allowedArgv(command: string, bounds: Bounds): [string, ...string[]] | undefined {
  const argv = command.trim().split(/\s+/) as [string, ...string[]];
  const matches = (slots: string[]): boolean =>
    slots.length === argv.length && slots.every((slot, at) => fits(slot, argv[at] ?? "", bounds));
  return FORMS.some((form) => matches(form.split(" "))) ? argv : undefined;
}
