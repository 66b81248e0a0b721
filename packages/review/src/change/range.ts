import { BelayError } from "@belay/contracts";
import type { Repository } from "./repository.ts";

/** The commits at the two ends of a change. With no `base` it starts from nothing; with no `head` it ends at the working tree. */
export interface Ends {
  base: string | undefined;
  head: string | undefined;
}

/**
 * `A..B` and `A...B` are what B adds since it left A. `A` is the same for the working tree, and `A^!` is that commit.
 * With no range, the change is what is not yet committed.
 */
export async function resolveRange(repository: Repository, range: string | undefined): Promise<Ends> {
  if (range === undefined) return { base: await repository.commit("HEAD"), head: undefined };
  const commit = async (name: string): Promise<string> => {
    const id = await repository.commit(name || "HEAD");
    if (id) return id;
    throw new BelayError("input", "unknown-range", `There is no commit "${name}". Give a range such as main..HEAD.`);
  };
  if (range.endsWith("^!")) {
    const head = await commit(range.slice(0, -2));
    return { base: await repository.commit(`${head}^`), head };
  }
  const [, from = range, to] = /^(.*?)\.{2,3}(.*)$/.exec(range) ?? [];
  const [start, end] = await Promise.all([commit(from), commit(to ?? "HEAD")]);
  return {
    base: await repository.git(["merge-base", start, end]).catch(() => start),
    head: to === undefined ? to : end,
  };
}

/** Whether every commit up to `base` is on a remote. Where no remote branch is known, there is nothing to compare with. */
export async function isPushed(repository: Repository, base: string | undefined): Promise<boolean> {
  if (!base || (await repository.git(["rev-parse", "--remotes"])) === "") return true;
  return (await repository.git(["rev-list", "--max-count=1", base, "--not", "--remotes"])) === "";
}
