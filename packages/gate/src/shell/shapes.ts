import type { Decision } from "@belay/contracts";
import { forEachChild, parse, type SyntaxNode } from "unbash";
import { nameSet } from "../policy/names.ts";
import type { SilentShape } from "../policy/policy.ts";
import { type CommandLine, hasFlag, operandsOf, type SimpleCommand } from "./commands.ts";
import { SHELL_PROGRAMS } from "./wrappers.ts";

const INTERPRETER = /^(python[\d.]*|i?python|node|deno|ruby|irb|perl|php|lua|pwsh|psql|mysql|sqlite3|su|sudo)$/;
const ANSWERS_AT_ONCE = nameSet("--version -V -v --help -h --test -l");

const REMEDIES: Record<SilentShape, string> = {
  "or-true": "`|| true` hides a failure. Leave it out.",
  "pipe-without-pipefail": "A pipe reports only its last command's status. Begin with `set -o pipefail`.",
  "discarded-errors": "Errors sent to /dev/null go unseen. Let them through.",
  "unchecked-cd": "If this `cd` fails, the rest runs in the wrong folder. Join it to the rest with `&&`.",
  "curl-without-fail": "curl exits with 0 on an HTTP error. Add `--fail`.",
};

function nameOf(node: SyntaxNode | undefined): string | undefined {
  return node?.type === "Command" ? node.name?.value : undefined;
}

function shapeOf(node: SyntaxNode): SilentShape | undefined {
  switch (node.type) {
    case "AndOr":
      return node.operators.some((sign, at) => sign === "||" && /^(true|:)$/.test(nameOf(node.commands[at + 1]) ?? ""))
        ? "or-true"
        : undefined;
    case "Pipeline":
      return node.commands.length > 1 ? "pipe-without-pipefail" : undefined;
    case "Redirect": {
      const ofErrors =
        node.operator.startsWith("&") || (node.descriptor?.type === "FileDescriptor" && node.descriptor.value === 2);
      return ofErrors && node.target?.value === "/dev/null" ? "discarded-errors" : undefined;
    }
    case "Script":
    case "CompoundList":
      return node.commands.slice(0, -1).some(({ command }) => nameOf(command) === "cd") ? "unchecked-cd" : undefined;
    default:
      return undefined;
  }
}

/** Sends back a line that has one of the shapes that the operator refuses, because they fail without a sign. */
export function refuseSilentShapes({ source, commands }: CommandLine, refused: readonly SilentShape[]): Decision[] {
  if (refused.length === 0) return [];
  const found = new Set<SilentShape | undefined>();
  const visit = (node: SyntaxNode): void => {
    found.add(shapeOf(node));
    forEachChild(node, visit);
  };
  visit(parse(source));
  for (const command of commands) {
    if (command.program === "curl" && !hasFlag(command, "f", "--fail", "--fail-with-body"))
      found.add("curl-without-fail");
    if (command.program === "set" && command.args.includes("pipefail")) found.delete("pipe-without-pipefail");
    if (command.program === "set" && hasFlag(command, "e")) found.delete("unchecked-cd");
  }
  return refused
    .filter((shape) => found.has(shape))
    .map((rule) => ({ verdict: "REVISE", rule, reason: REMEDIES[rule] }));
}

/** Whether a command starts a shell or an interpreter that then waits to be told what to run. */
export function isInteractive(command: SimpleCommand): boolean {
  const { program, args, fed } = command;
  const isShell = SHELL_PROGRAMS.has(program);
  if (
    fed ||
    (!isShell && !INTERPRETER.test(program)) ||
    args.some((arg) => ANSWERS_AT_ONCE.has(arg) && !(isShell && arg.length === 2))
  )
    return false;
  const staysOpen = isShell ? args[0] === "-s" : /^(python|node)/.test(program) && args[0] === "-i";
  return staysOpen || (operandsOf(command).length === 0 && !args.some((arg) => /^(--\w+=|-m\w)/.test(arg)));
}
