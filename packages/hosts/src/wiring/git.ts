import { spawnSync } from "node:child_process";
import { existsSync, realpathSync } from "node:fs";
import { join } from "node:path";
import type { Wiring } from "@belay/contracts";
import { mainCheckout } from "../checkout.ts";
import type { Edit } from "./edits.ts";
import { addBlock, removeBlock } from "./text-block.ts";

/** What git printed, or nothing if it said no. */
export function git(cwd: string, { env }: Wiring, ...args: string[]): string | undefined {
  const { status, stdout } = spawnSync("git", args, { cwd, env, encoding: "utf8" });
  return status === 0 ? stdout.trimEnd() : undefined;
}

/** Whether a change to the file would show up in a commit. Follows symbolic links, as our writes do. */
export function isTracked(file: string, wiring: Wiring): boolean {
  const target = existsSync(file) ? realpathSync(file) : file;
  return git(mainCheckout(wiring), wiring, "ls-files", "--error-unmatch", "--", target) !== undefined;
}

/** Keeps files out of commits in every worktree, without a change to `.gitignore`. */
export function excludeEdits({ gitDir }: Wiring, host: string, paths: string[]): Edit[] {
  if (gitDir === undefined) return [];
  const lines = paths.map((path) => `/${path}`);
  const block = { heading: `# Belay's wiring for ${host}`, body: new RegExp(`(?:(?:${lines.join("|")})\\r?\\n)*`) };
  const file = join(gitDir, "info/exclude");
  return [{ file, add: (text) => addBlock(text, block, lines), remove: (text) => removeBlock(text, block) }];
}
