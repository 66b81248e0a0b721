// `npm start -- ARGS`: installs, builds, then runs `belay ARGS` in the folder where the user typed it.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { pnpm, root } from "./pnpm.mjs";

const belay = join(root, "apps/cli/dist/belay.js");
if (!existsSync(belay)) console.error("Installing and building Belay. The first time takes about a minute.");
pnpm(["install", "--frozen-lockfile"], { quiet: true });
// The command is bundled from source, so the libraries need no build of their own.
pnpm(["--filter", "@belay/cli", "run", "build"], { quiet: true });

const args = process.argv.length > 2 ? process.argv.slice(2) : ["tour"];
const node = join(root, "node_modules/node/bin/node");
process.exitCode = spawnSync(node, [belay, ...args], { cwd: process.env.INIT_CWD, stdio: "inherit" }).status ?? 1;
