import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, symlinkSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { inject } from "vitest";
import { type RunOptions, runProgram } from "../testing/belay.ts";
import { scratchEnvironment, scratchFolder, writeFiles } from "../testing/scratch.ts";
import { PACKAGES, type Package } from "./workspace.ts";

/** Where this machine has a program, outside any checkout. */
function installed(program: string): string {
  const folders = (process.env.PATH ?? "").split(delimiter).filter((folder) => !folder.includes("node_modules"));
  const path = folders.map((folder) => join(folder, program)).find(existsSync);
  if (!path) throw new Error(`${program} is not on PATH.`);
  return path;
}

function output(program: string, ...args: string[]): string {
  return execFileSync(program, args, { encoding: "utf8" }).trim();
}

/** The machine's own Node and the one that the checkout pins, each with its version. */
export const NODES: [string, string][] = [installed("node"), process.execPath].map((node) => [
  output(node, "--version"),
  node,
]);

/** All that a scratch machine takes from this one: how to reach the registry, and the caches of it. */
const REGISTRY = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => /_proxy$|^NODE_EXTRA_CA|^SSL_CERT/i.test(name))),
  npm_config_registry: output("npm", "config", "get", "registry"),
  npm_config_cache: output("npm", "config", "get", "cache"),
  pnpm_config_store_dir: dirname(output("pnpm", "store", "path")),
  npm_config_prefer_offline: "true",
  npm_config_audit: "false",
};

export function tarball({ name, version }: Package): string {
  return join(inject("tarballs"), `${name.replace("@belay/", "belay-")}-${version}.tgz`);
}

/** A stranger's machine: an empty home and npm prefix, with one Node. */
export class ScratchMachine {
  readonly home: string = scratchFolder();
  readonly prefix: string = join(this.home, "npm prefix");
  readonly env: Record<string, string>;

  constructor(node: string = process.execPath) {
    const programs = join(this.home, "programs");
    mkdirSync(programs);
    mkdirSync(join(this.prefix, "lib"), { recursive: true });
    symlinkSync(node, join(programs, "node"));
    for (const name of ["npm", "npx"]) symlinkSync(installed(name), join(programs, name));
    const PATH = [join(this.prefix, "bin"), programs, "/usr/bin", "/bin"].join(delimiter);
    this.env = { ...scratchEnvironment(this.home), ...REGISTRY, PATH, npm_config_prefix: this.prefix };
  }

  /** Runs a program, and returns what it printed. Any status but 0 throws. */
  async run(argv: [string, ...string[]], { cwd = this.home, env }: RunOptions = {}): Promise<string> {
    const { status, stdout, stderr } = await runProgram(argv, { cwd, env: { ...this.env, ...env } });
    if (status !== 0) throw new Error(`${argv.join(" ")} ended with ${status}:\n${stdout}${stderr}`);
    return stdout;
  }

  /** A new project that has installed these libraries. The tarballs stand in for the registry's copies of ours. */
  async projectWith(libraries: Package[]): Promise<string> {
    const files = (packages: Package[]): object =>
      Object.fromEntries(packages.map((each) => [each.name, `file:${tarball(each)}`]));
    const manifest = { type: "module", dependencies: files(libraries), overrides: files(PACKAGES) };
    const cwd = scratchFolder();
    writeFiles(cwd, { "package.json": JSON.stringify(manifest) });
    await this.run(["npm", "install"], { cwd });
    return cwd;
  }
}
