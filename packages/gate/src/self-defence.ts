import type { Decision, Environment } from "@belay/contracts";
import { isWithin, realPath, resolveWord } from "./paths.ts";
import type { CommandLine, SimpleCommand } from "./shell/commands.ts";
import { gitSubcommand } from "./shell/git.ts";

/** What an agent must keep its hands off, because the gate itself rests on it. */
export interface Defences {
  /** Files and folders that it may neither read nor write. */
  sealed: readonly string[];
  /** Files and folders that it may read but not write. */
  frozen: readonly string[];
  /** The `belay` commands that are a person's, such as `approve` or `policy accept`. */
  operatorCommands: readonly string[];
  /** For filling in `~` and variables. */
  env: Environment;
}

/** A command that is always refused, so that a self-test can see the gate work. No such program exists. */
export const CANARY = "belay-canary";

const MAX_PATH_LENGTH = 1_024;
const READING = new Set("cat head tail less ls stat wc grep rg diff jq file test echo".split(" "));
const GIT_READING = new Set("add commit diff log show status blame ls-files check-ignore".split(" "));

export interface Touch {
  path: string;
  cwd: string;
  writes: boolean;
}

export function touchesOf({ commands, redirected }: CommandLine): Touch[] {
  const named = commands.flatMap((command) => {
    const writes = !READING.has(command.program) && !GIT_READING.has(gitSubcommand(command)?.program ?? "");
    return command.args.map((arg) => ({ path: arg.replace(/^[\w-]+=/, ""), cwd: command.cwd, writes }));
  });
  return [...named, ...redirected.map((target) => ({ ...target, writes: true }))];
}

export function defendPaths(touches: readonly Touch[], { sealed, frozen, env }: Defences): Decision[] {
  const [unreadable, unwritable] = [sealed.map(realPath), frozen.map(realPath)];
  return touches.flatMap(({ path, cwd, writes }): Decision[] => {
    if (path.length > MAX_PATH_LENGTH) return [];
    const real = resolveWord(path, cwd, env);
    if (unreadable.some((folder) => isWithin(real, folder))) {
      return [{ verdict: "BLOCKED", rule: "belay-home", reason: `${real} is Belay's own. Use its tools instead.` }];
    }
    if (!writes || !unwritable.some((folder) => isWithin(real, folder))) return [];
    return [
      {
        verdict: "BLOCKED",
        rule: "belay-settings",
        reason: `${real} steers the gate, so only a person may change it.`,
      },
    ];
  });
}

export function defendCommands({ program, args }: SimpleCommand, { operatorCommands }: Defences): Decision[] {
  if (program === CANARY) return [{ verdict: "BLOCKED", rule: "canary", reason: "The canary is always refused." }];
  if (!/^belay(\.js)?$/.test(program)) return [];
  const words = `${args.filter((arg) => !arg.startsWith("-")).join(" ")} `;
  const command = operatorCommands.find((name) => words.startsWith(`${name} `));
  return command
    ? [{ verdict: "BLOCKED", rule: "operator-command", reason: `Only a person may run "belay ${command}".` }]
    : [];
}
