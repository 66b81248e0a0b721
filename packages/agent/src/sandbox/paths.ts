import { realpathSync } from "node:fs";
import { basename, dirname, join, relative, sep } from "node:path";
import type { PathRules } from "@belay/contracts";

/** The sandbox has its own of these. Outside it they show this process, and so the provider's key. */
const KERNEL_FOLDERS = ["/proc", "/dev", "/sys"];
/** At any depth, what makes git, a shell, an editor or an agent's host run a program. The sandbox freezes them itself. */
export const STEERING_NAMES: readonly string[] =
  ".git .gitconfig .gitmodules .bashrc .bash_profile .zshrc .zprofile .profile .ripgreprc .mcp.json .vscode .idea .claude/commands .claude/agents".split(
    " ",
  );

/** Where a path really leads, through symbolic links, even if its last parts do not exist yet. */
export function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return dirname(path) === path ? path : join(realPath(dirname(path)), basename(path));
  }
}

/** The length of the nearest of `folders` that holds the path, or -1. */
function nearest(path: string, folders: readonly string[]): number {
  const holding = folders.filter((folder) => path === folder || path.startsWith(folder + sep));
  return Math.max(-1, ...holding.map((folder) => folder.length));
}

/** Whether the rules let a real path be read. */
export function isReadable({ root, sealed, readable, isSecret }: PathRules, path: string): boolean {
  return nearest(path, [root, ...readable]) >= nearest(path, [...sealed, ...KERNEL_FOLDERS]) && !isSecret(path);
}

/** Whether the rules let a real path be written. Case is ignored, as some file systems ignore it. */
export function isWritable(rules: PathRules, path: string): boolean {
  const inProject = `/${relative(rules.root, path).toLowerCase()}/`;
  const frozen = rules.frozen.map((folder) => folder.toLowerCase());
  const steers =
    nearest(path.toLowerCase(), frozen) >= 0 || STEERING_NAMES.some((name) => inProject.includes(`/${name}/`));
  return nearest(path, [rules.root]) >= 0 && !steers && isReadable(rules, path);
}
