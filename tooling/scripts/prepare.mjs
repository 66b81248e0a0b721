// For `npm install -g git+URL`: builds the command in npm's temporary clone, and leaves it in tooling/bundle with all
// that it needs. Anywhere else this does nothing.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, realpathSync, rmSync, unlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { manifest, pnpm, root } from "./pnpm.mjs";

const { env } = process;
const bundle = join(root, "tooling/bundle");

/** With `-g`, npm links the place where the package belongs to this clone, which it then deletes. */
function unlinkTarget() {
  const target = join(env.npm_config_global_prefix ?? "", "lib/node_modules", manifest.name);
  if (!existsSync(target) || realpathSync(target) !== realpathSync(root)) return;
  unlinkSync(target);
  mkdirSync(target);
}

function buildBundle() {
  for (const name of Object.keys(env)) if (/^npm_config_(global|prefix|location)$/i.test(name)) delete env[name];
  rmSync(join(root, "node_modules"), { recursive: true, force: true });
  pnpm(["install", "--frozen-lockfile"], { quiet: true });
  pnpm(["--filter", "@belay/cli", "run", "build"], { quiet: true });
  // npm can pack neither symbolic nor hard links.
  const plainFiles = ["--config.node-linker=hoisted", "--config.package-import-method=copy"];
  pnpm(["--filter", "@belay/cli", "deploy", "--prod", "--ignore-scripts", ...plainFiles, bundle], { quiet: true });
  // On the user's Node: this script may be running on the one that the checkout pins.
  execFileSync(env.npm_node_execpath, [join(bundle, "postinstall.mjs")], { stdio: "inherit" });
}

if (basename(root).startsWith("git-clone") && !env.npm_config_user_agent?.startsWith("pnpm/")) {
  unlinkTarget();
  // npm runs this script twice.
  if (!existsSync(bundle)) buildBundle();
}
