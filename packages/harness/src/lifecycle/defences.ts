import { join } from "node:path";
import type { Defences } from "@belay/gate";
import { belayHome } from "../project/home.ts";
import { type Checkout, CONFIG_FILE, POLICY_FILE } from "../project/place.ts";
import type { Surroundings } from "../project/project.ts";
import { SEED_FOLDER } from "../seed/guide.ts";

/** The commands that no agent may run. A test holds this list to the table of operations, which a hook never loads. */
export const OPERATOR_COMMANDS: readonly string[] = [
  "approve",
  "audit restart",
  "backup",
  "baton grant",
  "baton release",
  "deny",
  "dismiss",
  "export",
  "forget",
  "grant add",
  "grant revoke",
  "graph rule",
  "graph unmerge",
  "ingest withdraw",
  "hook",
  "incident add",
  "init",
  "patterns confirm",
  "patterns retire",
  "pause",
  "pin",
  "policy accept",
  "reveal",
  "rule",
  "uninstall",
  "premise",
  "unpin",
  "wrap rollback",
  "connect",
  "counterweight arm",
  "counterweight calibrate",
  "counterweight disarm",
  "desk look",
  "migrate",
  "note",
  "plan approve",
  "plan retire",
  "seat run",
  "seat schedule",
  "serve",
  "token create",
  "token list",
  "token revoke",
];

export function defencesOf({ root, gitDir }: Checkout, { env, hosts }: Surroundings): Defences {
  const steering = [CONFIG_FILE, POLICY_FILE, SEED_FOLDER].map((path) => join(root, path));
  return {
    sealed: [belayHome(env)],
    frozen: [...steering, ...hosts.flatMap((host) => host.settingsFiles({ root, gitDir, env }))],
    operatorCommands: OPERATOR_COMMANDS,
    env,
  };
}
