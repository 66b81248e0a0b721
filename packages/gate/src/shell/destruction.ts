import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Environment } from "@belay/contracts";
import { isWithin, pathFrom, realPath } from "../paths/real-path.ts";
import { nameSet } from "../policy/names.ts";
import { operandsOf, type SimpleCommand } from "./commands.ts";
import { UNKNOWN } from "./words.ts";

/** Where a call is judged. `root` is the real path of the project's top folder. */
export interface Ground {
  root: string;
  env: Environment;
}

const ERASERS = nameSet("shred mkfs wipefs dropdb");
const SQL_CLIENTS = nameSet("psql mysql mariadb");
const ERASING_SQL = /\b(drop\s+(table|database|schema)|truncate\s|delete\s+from)\b/i;

export function hasFlag({ args }: SimpleCommand, letters: string, ...long: string[]): boolean {
  const isShort = (arg: string): boolean =>
    /^-[a-z]+$/i.test(arg) && [...letters].some((letter) => arg.includes(letter));
  return args.some((arg) => isShort(arg) || long.includes(arg));
}

function isScratch(real: string, { root, env }: Ground): boolean {
  const homes = env.HOME ? [realPath(env.HOME)] : [];
  if (isWithin(root, real) || homes.some((home) => isWithin(real, home) || isWithin(home, real))) return false;
  return ["/tmp", "/var/tmp", env.TMPDIR || "/tmp"].map(realPath).some((temp) => real !== temp && isWithin(real, temp));
}

/** Whether removing a path loses what git does not hold: the repository itself, or anything outside it but scratch. */
function isBeyondGit(path: string, cwd: string, ground: Ground): boolean {
  const whole = pathFrom(cwd, path);
  // Removing a link leaves its target alone, unless a slash follows it.
  const real = path.endsWith("/") ? realPath(whole) : join(realPath(dirname(whole)), basename(whole));
  const { root } = ground;
  if (isWithin(real, root)) return real === root || (isWithin(real, join(root, ".git")) && !real.endsWith(".lock"));
  return path.startsWith("..") || !isScratch(real, ground);
}

function removes(command: SimpleCommand, ground: Ground): boolean {
  const { cwd, sweeps } = command;
  const recursive = hasFlag(command, "rR", "--recursive");
  if (recursive && sweeps && realPath(cwd) === ground.root) return true;
  return operandsOf(command).some((path) => {
    const isUnknown = path.startsWith(UNKNOWN) || (!path.startsWith("/") && cwd.includes(UNKNOWN));
    return isUnknown ? recursive : isBeyondGit(path, cwd, ground);
  });
}

function findRemoves({ args, cwd }: SimpleCommand, ground: Ground): boolean {
  if (!args.includes("-delete") && !args.includes("rm")) return false;
  const starts = args.slice(
    0,
    args.findIndex((arg) => /^[-(!]/.test(arg)),
  );
  const picksSome = args.some((arg) => /^-(i?name|i?path|i?regex|empty)$/.test(arg));
  return (starts.length > 0 ? starts : ["."]).some((start) =>
    isBeyondGit(picksSome ? `${start}/some` : start, cwd, ground),
  );
}

/** Putting one named file back is everyday work. A whole folder may hold changes that nobody has looked at. */
function discardsFolder(command: SimpleCommand): boolean {
  const { args, cwd, sweeps } = command;
  const operands = operandsOf(command);
  const maySwitchBranch = command.program === "checkout" && !args.includes("--") && operands.length === 1;
  const isFolder = (path: string): boolean =>
    /^(\.\.?|:\/.*)$|[/*]$/.test(path) || (!maySwitchBranch && existsSync(`${pathFrom(cwd, path)}/`));
  return sweeps === true || (!hasFlag(command, "bB") && operands.some(isFolder));
}

/** Whether a git subcommand throws away work that no commit holds, or the means to get commits back. */
export function gitDestroys(command: SimpleCommand): boolean {
  const [first = ""] = operandsOf(command);
  switch (command.program) {
    case "reset":
      return hasFlag(command, "", "--hard");
    case "clean":
      return !hasFlag(command, "n", "--dry-run");
    case "checkout":
    case "switch":
      return (
        hasFlag(command, "f", "--force", "--discard-changes") ||
        (command.program === "checkout" && discardsFolder(command))
      );
    case "restore":
      return (!hasFlag(command, "S", "--staged") || hasFlag(command, "W", "--worktree")) && discardsFolder(command);
    case "stash":
      return first === "drop" || first === "clear";
    case "branch":
      return hasFlag(command, "D") || (hasFlag(command, "d", "--delete") && hasFlag(command, "f", "--force"));
    case "worktree":
      return first === "remove" && hasFlag(command, "f", "--force");
    case "reflog":
      return first === "expire" || first === "delete";
    case "gc":
      return hasFlag(command, "", "--prune=now", "--prune=all");
    default:
      return command.program === "filter-branch" || command.program === "filter-repo";
  }
}

/** Whether any other program destroys what git cannot restore. */
export function destroys(command: SimpleCommand, ground: Ground): boolean {
  const { program, args, input = [] } = command;
  if (program === "rm" || program === "unlink") return removes(command, ground);
  if (program === "find") return findRemoves(command, ground);
  if (program === "dd") return args.some((arg) => /^of=\/dev\/(?!null|std)/.test(arg));
  if (SQL_CLIENTS.has(program)) return [...args, ...input].some((text) => ERASING_SQL.test(text));
  return ERASERS.has(program.replace(/^mkfs\..*/, "mkfs"));
}
