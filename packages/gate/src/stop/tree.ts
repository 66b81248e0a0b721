import { cpSync, existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { randomId } from "@belay/store";
import { git, type Machine } from "../git.ts";

/** A working tree, and the means to look at it. */
export interface Worktree extends Machine {
  root: string;
  /** A private folder for snapshots. The repository itself is never written to. */
  scratch: string;
}

/** Outside git there is no `.gitignore` to say what is not source. */
const NEVER_SOURCE = "node_modules\n.venv\n__pycache__\ntarget\n";

/** The machine, set up so that git reads the repository at `root`, writes to `scratch`, and uses the index it returns. */
async function shadow(
  { runner, env, root, scratch }: Worktree,
  nested = false,
): Promise<{ machine: Machine; index: string }> {
  const own = join(scratch, "snapshots.git");
  if (!existsSync(join(own, "info/exclude"))) {
    mkdirSync(scratch, { recursive: true });
    await git({ runner, env }, scratch, ["init", "--quiet", "--bare", "--template=", own]);
    mkdirSync(join(own, "info"), { recursive: true });
    writeFileSync(join(own, "info/exclude"), NEVER_SOURCE);
  }
  // An agent can make a repository inside the tree, whose config names a program as a filter. Ours is read instead.
  if (nested || !existsSync(join(root, ".git"))) {
    return { machine: { runner, env: { ...env, GIT_DIR: own, GIT_WORK_TREE: root } }, index: join(own, "index") };
  }
  const paths = await git({ runner, env }, root, [
    "rev-parse",
    "--path-format=absolute",
    "--git-path",
    "index",
    "--git-path",
    "objects",
  ]);
  const [index = "", objects] = paths.split("\n");
  const redirected = {
    GIT_OBJECT_DIRECTORY: join(own, "objects"),
    GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(objects),
  };
  return { machine: { runner, env: { ...env, ...redirected } }, index };
}

/**
 * The git tree id of everything in the working tree that is not ignored. It depends on content alone, so staging
 * and committing leave it as it is. Files are hashed and never copied.
 */
export function snapshotTree(worktree: Worktree): Promise<string> {
  return snapshot(worktree, false);
}

async function snapshot(worktree: Worktree, isNested: boolean): Promise<string> {
  const { root, scratch } = worktree;
  const { machine, index } = await shadow(worktree, isNested);
  const copy = join(scratch, `index-${randomId()}`);
  const run = (args: string[], stdin?: string): Promise<string> =>
    git(
      { ...machine, env: { ...machine.env, GIT_INDEX_FILE: copy } },
      root,
      ["-c", "core.splitIndex=false", ...args],
      stdin,
    );
  // Git tells a file that changed in the index's own second by the index's time, so the copy must keep it.
  if (existsSync(index)) cpSync(index, copy, { preserveTimestamps: true });
  try {
    const status = await run([
      "--no-optional-locks",
      "status",
      "--porcelain",
      "-z",
      "--untracked-files=all",
      "--no-renames",
    ]);
    const paths = status
      .split("\0")
      .filter(Boolean)
      .map((line) => line.slice(3).replace(/\/$/, ""));
    const nested = paths.filter((path) => existsSync(join(root, path, ".git")));
    const files = paths.filter((path) => !nested.includes(path));
    if (files.length > 0)
      await run(["update-index", "--add", "--remove", "--replace", "--info-only", "-z", "--stdin"], files.join("\0"));
    for (const path of nested) {
      await run([
        "update-index",
        "--add",
        "--cacheinfo",
        "160000",
        await snapshot({ ...worktree, root: join(root, path) }, true),
        path,
      ]);
    }
    return (await run(["write-tree", "--missing-ok"])).trim();
  } finally {
    rmSync(copy, { force: true });
  }
}

/** The files that differ between two snapshots. */
export async function changedFiles(worktree: Worktree, from: string, to: string): Promise<string[]> {
  if (from === to) return [];
  const { machine } = await shadow(worktree);
  const names = await git(machine, worktree.root, ["diff-tree", "-r", "-z", "--name-only", "--no-renames", from, to]);
  return names.split("\0").filter(Boolean);
}
