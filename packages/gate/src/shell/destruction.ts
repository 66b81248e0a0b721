import { basename, dirname, join } from "node:path";
import type { Environment } from "@belay/contracts";
import { fitsGlob } from "../paths/globs.ts";
import { expandHome, isWithin, pathFrom, realPath } from "../paths/real-path.ts";
import { nameSet } from "../policy/names.ts";
import { hasFlag, operandsOf, type SimpleCommand } from "./commands.ts";
import { erasesData } from "./databases.ts";
import { UNKNOWN } from "./words.ts";

/** Where a call is judged. `root` is the real path of the project's top folder. */
export interface Ground {
  root: string;
  env: Environment;
}

const ERASERS = nameSet("shred mkfs wipefs");

function isScratch(real: string, { root, env }: Ground): boolean {
  const homes = env.HOME ? [realPath(env.HOME)] : [];
  if (isWithin(root, real) || homes.some((home) => isWithin(real, home) || isWithin(home, real))) return false;
  return ["/tmp", "/var/tmp", env.TMPDIR || "/tmp"].map(realPath).some((temp) => real !== temp && isWithin(real, temp));
}

/** Whether removing a path loses what git does not hold: the repository itself, or anything outside it but scratch. */
function isBeyondGit(path: string, cwd: string, ground: Ground): boolean {
  if (/^~[a-z]/.test(path)) return true;
  const whole = pathFrom(cwd, path);
  // Removing a link leaves its target alone, unless a slash follows it.
  const real = path.endsWith("/") ? realPath(whole) : join(realPath(dirname(whole)), basename(whole));
  const { root } = ground;
  if (isWithin(real, root)) return real === root || (isWithin(real, join(root, ".git")) && !real.endsWith(".lock"));
  return path.startsWith("..") || !isScratch(real, ground);
}

/** `ifUnknown` is the answer for a path that only running the line would tell. */
function losesAny(paths: readonly string[], cwd: string, ground: Ground, ifUnknown: boolean): boolean {
  return paths.some((path) => {
    const isUnknown = path.startsWith(UNKNOWN) || (!path.startsWith("/") && cwd.includes(UNKNOWN));
    return isUnknown ? ifUnknown : isBeyondGit(path, cwd, ground);
  });
}

/** Whether a test of `find`, at `at`, narrows it to files that are neither all nor the repository. */
function narrows(args: readonly string[], at: number): boolean {
  const [before = "", test = "", pattern = ""] = [args[at - 1], args[at], args[at + 1]];
  if (before === "!" || before === "-not") return false;
  return /^-i?name$/.test(test) ? !fitsGlob(pattern, ".git") : /^-(i?path|i?regex|empty)$/.test(test);
}

/** Whether to remove all that a `find` lists would lose what git does not hold. */
function findsBeyondGit({ args, cwd }: SimpleCommand, ground: Ground): boolean {
  const rest = args.filter((arg) => !/^-[HLP]$/.test(arg));
  const firstTest = rest.findIndex((arg) => /^[-(!]/.test(arg));
  const named = firstTest < 0 ? rest : rest.slice(0, firstTest);
  const picksSome = rest.some((_, at) => narrows(rest, at));
  const starts = (named.length > 0 ? named : ["."]).map((start) => (picksSome ? `${start}/some` : start));
  return losesAny(starts, cwd, ground, !picksSome);
}

function findRemoves({ args }: SimpleCommand): boolean {
  const runs = args.findIndex((arg) => /^-(exec|ok)(dir)?$/.test(arg));
  return args.includes("-delete") || (runs >= 0 && args.slice(runs).some((arg) => basename(arg) === "rm"));
}

function removes(command: SimpleCommand, ground: Ground): boolean {
  const { program, cwd, upstream, sweeps = [] } = command;
  const recursive = program === "rimraf" || hasFlag(command, "rR", "--recursive");
  if (recursive && sweeps.some((folder) => realPath(folder) === ground.root)) return true;
  const paths = operandsOf(command).filter((path) => path !== "{}");
  if (paths.length > 0 || !upstream) return losesAny(paths, cwd, ground, recursive);
  // It is `xargs` that gives it its paths.
  if (upstream.program === "find") return findsBeyondGit(upstream, ground);
  return losesAny(upstream.program === "echo" ? operandsOf(upstream) : [UNKNOWN], cwd, ground, recursive);
}

function overwrites({ args, cwd }: SimpleCommand, ground: Ground): boolean {
  const outputs = args.filter((arg) => /^of=(?!\/dev\/(null|std))/.test(arg));
  const paths = outputs.map((arg) => expandHome(arg.slice("of=".length), ground.env));
  return losesAny(paths, cwd, ground, true);
}

function dropsVolumes(command: SimpleCommand): boolean {
  return operandsOf(command).some((word) => word === "down" || word === "prune") && hasFlag(command, "v", "--volumes");
}

/** Whether a program other than git destroys what git cannot restore. */
export function destroys(command: SimpleCommand, ground: Ground): boolean {
  const { program, args, cwd } = command;
  switch (program) {
    case "rm":
    case "rimraf":
    case "unlink":
    case "truncate":
      return removes(command, ground);
    case "find":
      return findRemoves(command) && findsBeyondGit(command, ground);
    case "dd":
      return overwrites(command, ground);
    case "rsync":
      return args.some((arg) => arg.startsWith("--del")) && losesAny(operandsOf(command).slice(-1), cwd, ground, true);
    case "crontab":
      return hasFlag(command, "r");
    case "docker":
    case "docker-compose":
    case "podman":
      return dropsVolumes(command);
    default:
      return ERASERS.has(program.replace(/^mkfs\..*/, "mkfs")) || erasesData(command);
  }
}
