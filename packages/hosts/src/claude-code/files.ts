import { join } from "node:path";
import type { Environment } from "@belay/contracts";
import { homeFolder } from "../presence.ts";

export const LOCAL_SETTINGS = ".claude/settings.local.json";

export function userFolder(env: Environment): string {
  return env.CLAUDE_CONFIG_DIR || join(homeFolder(env), ".claude");
}

/** Claude Code's own state, which holds each project's private MCP servers. */
export function stateFile(env: Environment): string {
  return join(env.CLAUDE_CONFIG_DIR || homeFolder(env), ".claude.json");
}

/** The one that wins comes first. */
export function settingsLayers(root: string, env: Environment): string[] {
  return [join(root, LOCAL_SETTINGS), join(root, ".claude/settings.json"), join(userFolder(env), "settings.json")];
}
