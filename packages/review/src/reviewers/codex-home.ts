import { existsSync, mkdirSync, readFileSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import type { Environment } from "@belay/contracts";
import { parse, stringify } from "smol-toml";

/** The user's settings that say which model to ask and how to reach it. */
const REACHES_THE_MODEL = /^(?:model|model_providers?|model_reasoning_effort|\w+_base_url|forced_\w+|analytics)$/;
const FEATURES_OFF = [
  "hooks",
  "memories",
  "apps",
  "plugins",
  "multi_agent",
  "shell_snapshot",
  "unbounded_connection_retries",
];

/**
 * Makes a home for one run of Codex inside `scratch`, and returns the variables that point to it. Codex has no switch
 * for the instructions in its user's home, so this one has only their sign-in and their choice of model.
 */
export function makeCodexHome(scratch: string, env: Environment, settings: object): Record<string, string> {
  const theirs = env.CODEX_HOME || join(env.HOME || homedir(), ".codex");
  const folders = { HOME: join(scratch, "home"), CODEX_HOME: join(scratch, "codex"), TMPDIR: join(scratch, "tmp") };
  for (const folder of Object.values(folders)) mkdirSync(folder);
  // A link, so that a token which Codex renews is renewed for its user too.
  symlinkSync(join(theirs, "auth.json"), join(folders.CODEX_HOME, "auth.json"));

  const theirConfig = join(theirs, "config.toml");
  const entries = Object.entries(existsSync(theirConfig) ? parse(readFileSync(theirConfig, "utf8")) : {});
  const readable = [":minimal", ":workspace_roots", ...installation(env)];
  const config = {
    ...Object.fromEntries(entries.filter(([key]) => REACHES_THE_MODEL.test(key))),
    ...settings,
    check_for_update_on_startup: false,
    approval_policy: "never",
    web_search: "disabled",
    features: Object.fromEntries(FEATURES_OFF.map((feature) => [feature, false])),
    shell_environment_policy: { inherit: "core" },
    // Codex's own read-only mode can read the whole disk, the unscrubbed project included.
    default_permissions: "review",
    permissions: { review: { filesystem: Object.fromEntries(readable.map((path) => [path, "read"])) } },
  };
  writeFileSync(join(folders.CODEX_HOME, "config.toml"), stringify(config));
  return folders;
}

/** Codex starts each command through its own program, so its sandbox must show that: npm's packages, or the one file. */
function installation({ PATH = "" }: Environment): string[] {
  const program = PATH.split(delimiter)
    .map((folder) => join(folder, "codex"))
    .find(existsSync);
  return program ? [realpathSync(program).replace(/(?<=\/node_modules\/@openai)\/.*/, "")] : [];
}
