import { basename, dirname, join } from "node:path";
import type { Wiring } from "@belay/contracts";

type Checkout = Pick<Wiring, "root" | "gitDir">;

/** The checkout whose settings both hosts read, from whichever worktree they run in. */
export function mainCheckout({ root, gitDir }: Checkout): string {
  return gitDir !== undefined && basename(gitDir) === ".git" ? dirname(gitDir) : root;
}

/** The file in the git directory from which a tracked hook reads the launcher's path. */
export function launcherPointer(host: string): string {
  return `belay-launcher-${host}`;
}

/** A host's settings files in this worktree and in the main checkout, and its launcher pointer. */
export function guardedFiles(checkout: Checkout, host: string, filesIn: (root: string) => string[]): string[] {
  const pointer = checkout.gitDir === undefined ? [] : [join(checkout.gitDir, launcherPointer(host))];
  return [...new Set([...filesIn(checkout.root), ...filesIn(mainCheckout(checkout)), ...pointer])];
}
