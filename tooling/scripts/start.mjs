// `npm start -- ARGS`: installs and builds if anything has changed, then runs `belay ARGS` in the folder where the user
// typed it.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pnpm, root } from "./pnpm.mjs";

const INPUTS = ["apps", "packages", "package.json", "pnpm-lock.yaml", "tsconfig.base.json"];
const OUTPUT = /^(node_modules|dist|\..*|.*\.tsbuildinfo)$/;

const belay = join(root, "apps/cli/dist/belay.js");
const builtFrom = join(root, "node_modules/.belay-built-from");

/**
 * Each source file under a path, with the time of its last change.
 * @param {string} path
 * @returns {string[]}
 */
function sourcesUnder(path) {
  const stats = statSync(path);
  if (!stats.isDirectory()) return [`${path} ${stats.mtimeMs}`];
  return readdirSync(path).flatMap((name) => (OUTPUT.test(name) ? [] : sourcesUnder(join(path, name))));
}

const sources = INPUTS.flatMap((path) => sourcesUnder(join(root, path))).join("\n");
if (!existsSync(belay) || !existsSync(builtFrom) || readFileSync(builtFrom, "utf8") !== sources) {
  console.error("Installing and building Belay. The first time takes about a minute.");
  pnpm(["install", "--frozen-lockfile"], { quiet: true });
  // The command is bundled from source, so the libraries need no build of their own.
  pnpm(["--filter", "@belay/cli", "run", "build"], { quiet: true });
  writeFileSync(builtFrom, sources);
}

const args = process.argv.length > 2 ? process.argv.slice(2) : ["tour"];
const node = join(root, "node_modules/node/bin/node");
process.exitCode = spawnSync(node, [belay, ...args], { cwd: process.env.INIT_CWD, stdio: "inherit" }).status ?? 1;
