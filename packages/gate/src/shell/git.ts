import { resolve } from "node:path";
import { fits, nameSet } from "../policy/names.ts";
import type { SimpleCommand } from "./commands.ts";

const FLAGS_WITH_VALUE = nameSet("-C -c --git-dir --work-tree --namespace --config-env");
const PLAIN_PUSH_FLAGS = nameSet("-u --set-upstream -q --quiet -v --verbose");

/** A git command past its global flags: `program` is the subcommand, and `cwd` follows `-C`. */
export function gitSubcommand(command: SimpleCommand): SimpleCommand | undefined {
  const { program, args, cwd } = command;
  if (program !== "git") return undefined;
  let at = 0;
  let folder = cwd;
  for (let flag = args[at]; flag?.startsWith("-"); flag = args[at]) {
    if (flag === "-C") folder = resolve(folder, args[at + 1] ?? "");
    at += FLAGS_WITH_VALUE.has(flag) ? 2 : 1;
  }
  return { ...command, program: args[at] ?? "", args: args.slice(at + 1), cwd: folder };
}

export function pushesIn(commands: readonly SimpleCommand[]): SimpleCommand[] {
  return commands.map(gitSubcommand).filter((command): command is SimpleCommand => command?.program === "push");
}

/** Whether a push names its remote and its branches, all of which fit `patterns`, and forces and deletes nothing. */
export function isPlainPush({ program, args }: SimpleCommand, patterns: readonly string[]): boolean {
  if (program !== "git" || args[0] !== "push") return false;
  const [remote = "", ...refspecs] = args.slice(1).filter((arg) => !PLAIN_PUSH_FLAGS.has(arg));
  const isListed = (refspec: string): boolean => {
    const branch = /^(?:\w[\w./-]*:)?(?:refs\/heads\/)?(\w[\w./-]*)$/.exec(refspec)?.[1];
    if (branch === undefined || /^(HEAD$|refs\/|tag$)/.test(branch)) return false;
    return patterns.some((pattern) => fits(pattern, branch));
  };
  return /^\w[\w-]*$/.test(remote) && refspecs.length > 0 && refspecs.every(isListed);
}
