import { resolve } from "node:path";
import type { SimpleCommand } from "./commands.ts";

const FLAGS_WITH_VALUE = new Set(["-C", "-c", "--git-dir", "--work-tree", "--namespace", "--config-env"]);

/** A git command past its global flags: `program` is the subcommand, and `cwd` follows `-C`. */
export function gitSubcommand({ program, args, cwd }: SimpleCommand): SimpleCommand | undefined {
  if (program !== "git") return undefined;
  let at = 0;
  let folder = cwd;
  for (let flag = args[at]; flag?.startsWith("-"); flag = args[at]) {
    if (flag === "-C") folder = resolve(folder, args[at + 1] ?? "");
    at += FLAGS_WITH_VALUE.has(flag) ? 2 : 1;
  }
  return { program: args[at] ?? "", args: args.slice(at + 1), cwd: folder };
}
