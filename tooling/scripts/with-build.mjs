// Installs, builds, then runs the named script with the arguments that follow it.
import { pnpm } from "./pnpm.mjs";

pnpm(["install", "--frozen-lockfile"]);
pnpm(["run", "build"]);
pnpm(["run", ...process.argv.slice(2)]);
