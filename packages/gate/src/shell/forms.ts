import { parse } from "unbash";
import { fitsPath } from "../paths/protection.ts";
import { isWithin, pathFrom, realPath } from "../paths/real-path.ts";
import { fits } from "../policy/names.ts";
import type { Policy } from "../policy/policy.ts";
import { type CommandLine, parseCommandLine } from "./commands.ts";
import type { Ground } from "./destruction.ts";

const MORE = "...";

/** The words of a form. A text that is more than one command is no form, and vouches only for itself. */
function wordsOf(form: string): string[] | undefined {
  const { commands, errors } = parse(form);
  const command = commands[0]?.command;
  if (errors?.length || commands.length !== 1 || command?.type !== "Command") return undefined;
  if (command.redirects.length > 0 || !command.name) return undefined;
  const words = [...command.prefix.filter((part) => part.type === "Assignment"), command.name, ...command.args];
  return words.map((word) => (word.type === "Word" ? word.value : word.text));
}

/** A pattern takes a flag only if it is written as one. One with a slash is a path, judged where it really leads. */
function fitsArgument(pattern: string, arg: string, cwd: string, { root, env }: Ground): boolean {
  if (!pattern.includes("*")) return pattern === arg;
  if (pattern.startsWith("-") !== arg.startsWith("-")) return false;
  if (pattern.startsWith("-") || !pattern.includes("/")) return fits(pattern, arg);
  return fitsPath(pattern, realPath(pathFrom(cwd, arg)), root, env);
}

function fitsForm(form: readonly string[], { words, cwd }: CommandLine["spelt"][number], ground: Ground): boolean {
  const last = form.at(-1) ?? "";
  const repeats = form.length > 1 && (last === MORE || (last.endsWith(MORE) && last.includes("*")));
  const fixed = repeats ? form.slice(0, -1) : form;
  if (words.length < fixed.length || (!repeats && words.length > fixed.length)) return false;
  return words.every((word, at) => {
    const pattern = fixed[at] ?? last.slice(0, -MORE.length);
    return (at >= fixed.length && pattern === "") || fitsArgument(pattern, word, cwd, ground);
  });
}

/** Whether every command in a line fits one of the forms, argument by argument, and runs inside the project. */
export function fitsForms(line: CommandLine, forms: readonly string[], ground: Ground): boolean {
  if (forms.length === 0 || line.spelt.length === 0) return false;
  if (!line.spelt.every(({ cwd }) => isWithin(realPath(cwd), ground.root))) return false;
  if (forms.includes(line.source.trim())) return true;
  if (!line.plain || line.redirected.some(({ writes }) => writes)) return false;
  const known = forms.map(wordsOf).filter((words) => words !== undefined);
  return line.spelt.every((command) => known.some((form) => fitsForm(form, command, ground)));
}

/** Whether a command line, run at the project's root, is one that the policy vouches for. */
export function isVouched({ vouched = [] }: Policy, source: string, root: string): boolean {
  return fitsForms(parseCommandLine(source, root), vouched, { root: realPath(root), env: {} });
}
