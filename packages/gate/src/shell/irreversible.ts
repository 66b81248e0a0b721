import type { SimpleCommand } from "./commands.ts";
import { gitSubcommand } from "./git.ts";

const PUBLISHERS = new Set(["npm", "pnpm", "yarn", "bun", "cargo", "poetry", "uv"]);

/** What a command does that cannot be taken back, if anything: the rule's name, and the deed in a few words. */
export function irreversibleDeed(command: SimpleCommand): { rule: string; deed: string } | undefined {
  if (gitSubcommand(command)?.program === "push") return { rule: "push", deed: "pushes to a remote" };
  if (PUBLISHERS.has(command.program) && command.args.includes("publish"))
    return { rule: "publish", deed: "publishes a package" };
  return undefined;
}
