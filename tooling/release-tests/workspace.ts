import { execFileSync } from "node:child_process";
import { cpSync, existsSync, globSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { git, scratchFolder } from "../testing/scratch.ts";

export const ROOT: string = resolve(import.meta.dirname, "../..");

export interface Package {
  name: string;
  version: string;
  folder: string;
  exports?: Record<string, unknown>;
  dependencies?: Record<string, string>;
}

/** Every package that is published. */
export const PACKAGES: Package[] = globSync("{packages,apps}/*/package.json", { cwd: ROOT }).map((path) => ({
  ...JSON.parse(readFileSync(join(ROOT, path), "utf8")),
  folder: dirname(path),
}));

export const LIBRARIES: Package[] = PACKAGES.filter(({ exports }) => exports);

/** The files that a commit of the checkout would hold, as it is now. */
export function checkoutFiles(): string[] {
  const args = ["ls-files", "-z", "--cached", "--others", "--exclude-standard"];
  const paths = execFileSync("git", args, { cwd: ROOT, encoding: "utf8" }).split("\0");
  return paths.filter((path) => path && existsSync(join(ROOT, path)));
}

/** A scratch repository whose one commit holds some of the checkout's files. */
export function copyOfCheckout(paths: string[] = checkoutFiles()): string {
  const copy = scratchFolder();
  for (const path of paths) cpSync(join(ROOT, path), join(copy, path));
  git(copy, "init", "--quiet", "--initial-branch=main");
  git(copy, "add", "--all");
  git(copy, "commit", "--quiet", "--message=Copy");
  return copy;
}

/** A program that the checkout has installed. */
export function tool(name: string): string {
  return join(ROOT, "node_modules/.bin", name);
}
