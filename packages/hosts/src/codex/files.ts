import { join } from "node:path";
import type { Environment } from "@belay/contracts";
import { homeFolder } from "../presence.ts";

export const PROJECT_HOOKS = ".codex/hooks.json";
export const PROJECT_CONFIG = ".codex/config.toml";

export function userFolder(env: Environment): string {
  return env.CODEX_HOME || join(homeFolder(env), ".codex");
}

export function userConfig(env: Environment): string {
  return join(userFolder(env), "config.toml");
}
