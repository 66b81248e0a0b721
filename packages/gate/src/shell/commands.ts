import { basename, resolve } from "node:path";
import { type Command, forEachChild, parse, type SyntaxNode } from "unbash";

/** One program that a command line would run. */
export interface SimpleCommand {
  /** Without its folder. */
  program: string;
  args: string[];
  /** The folder that it would run in, after any `cd` before it. */
  cwd: string;
}

export interface CommandLine {
  commands: SimpleCommand[];
  /** The files that redirections open. */
  redirected: { path: string; cwd: string }[];
}

const MAX_NESTING = 8;
const INTERPRETERS = new Set(["sh", "bash", "zsh", "dash", "ksh"]);
const WRAPPERS = new Set(
  "env sudo doas command exec nohup nice time timeout stdbuf xargs setsid npx bunx node".split(" "),
);

/** The scripts that a command hands to a shell: by `-c`, by `eval`, or on standard input. */
function scriptsOf({ program, args }: SimpleCommand, node: Command): string[] {
  if (program === "eval") return [args.join(" ")];
  if (!INTERPRETERS.has(program)) return [];
  const flag = args.findIndex((arg) => /^-[a-z]*c[a-z]*$/.test(arg));
  if (flag >= 0) return args.slice(flag + 1);
  return node.redirects.flatMap((redirect) => {
    if (redirect.type === "HereDoc") return redirect.body.text;
    return redirect.type === "HereString" ? (redirect.target?.value ?? []) : [];
  });
}

/** The command itself and, behind a wrapper, each word that could start the command that it wraps. */
function unwrap(words: string[], cwd: string): SimpleCommand[] {
  const from = (at: number): SimpleCommand => ({ program: basename(words[at] ?? ""), args: words.slice(at + 1), cwd });
  return WRAPPERS.has(from(0).program) ? words.slice(0, 12).map((_, at) => from(at)) : [from(0)];
}

/** Finds what a command line would run, through chains, substitutions, wrappers and nested shells. It runs nothing. */
export function parseCommandLine(source: string, startIn: string): CommandLine {
  const line: CommandLine = { commands: [], redirected: [] };
  let cwd = startIn;
  const visit = (node: SyntaxNode, depth: number): void => {
    forEachChild(node, (child) => visit(child, depth));
    if (node.type === "Redirect" && node.target) line.redirected.push({ path: node.target.value, cwd });
    if (node.type !== "Command" || !node.name) return;
    const words = [node.name, ...node.args].map((word) => (word.type === "Word" ? word.value : word.text));
    for (const command of unwrap(words, cwd)) {
      line.commands.push(command);
      if (depth < MAX_NESTING) for (const script of scriptsOf(command, node)) visit(parse(script), depth + 1);
    }
    if (words[0] === "cd" && words[1]) cwd = resolve(cwd, words[1]);
  };
  visit(parse(source), 0);
  return line;
}
