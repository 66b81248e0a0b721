// These scripts run on the machine's own Node, before anything is installed, so they are plain JavaScript.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const manifest = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8"));

/**
 * Runs the pinned pnpm at the top of the checkout, and ends this process if it fails.
 * @param {string[]} args
 * @param {{ quiet?: boolean }} options With `quiet`, its output is shown only if it fails.
 */
export function pnpm(args, { quiet = false } = {}) {
  const env = { ...process.env, TURBO_TELEMETRY_DISABLED: "1" };
  const npx = ["--yes", "--prefer-offline", manifest.packageManager, ...args];
  const { status, stdout, stderr } = spawnSync("npx", npx, { cwd: root, env, stdio: quiet ? "pipe" : "inherit" });
  if (status === 0) return;
  process.stderr.write(`${stdout ?? ""}${stderr ?? ""}`);
  process.exit(status ?? 1);
}
