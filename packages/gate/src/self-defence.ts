import { dirname } from "node:path";
import type { Decision, Environment } from "@belay/contracts";
import { isWithin, realPath } from "./paths/real-path.ts";
import type { Touch } from "./paths/touches.ts";
import type { SimpleCommand } from "./shell/commands.ts";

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

export function defendPaths(touches: readonly Touch[], { sealed, frozen }: Defences): Decision[] {
  const written = touches.filter(({ access }) => access === "use" || access === "write");
  const unreadable = touches.length > 0 ? sealed.map(realPath) : [];
  const unwritable = written.length > 0 ? frozen.map(realPath) : [];
  const opened = touches.find(({ real }) => unreadable.some((folder) => isWithin(real, folder)));
  if (opened)
    return [
      { verdict: "BLOCKED", rule: "belay-home", reason: `${opened.real} is Belay's own. Use its tools instead.` },
    ];
  // Moving or removing the folder around a file changes the file too.
  const changed = written.find(({ real, moves }) =>
    unwritable.some((path) => isWithin(real, path) || (moves && dirname(path) === real)),
  );
  if (!changed) return [];
  const reason = `${changed.real} steers the gate, so only a person may change it.`;
  return [{ verdict: "BLOCKED", rule: "belay-settings", reason }];
}

export function defendCommands({ program, args }: SimpleCommand, { operatorCommands }: Defences): Decision[] {
  if (program === CANARY) return [{ verdict: "BLOCKED", rule: "canary", reason: "The canary is always refused." }];
  if (!/^belay(\.js|\/cli)?$/.test(program)) return [];
  const words = `${args.filter((arg) => !arg.startsWith("-")).join(" ")} `;
  const command = operatorCommands.find((name) => words.startsWith(`${name} `));
  return command
    ? [{ verdict: "BLOCKED", rule: "operator-command", reason: `Only a person may run "belay ${command}".` }]
    : [];
}
