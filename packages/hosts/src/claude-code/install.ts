import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Installation, Wiring } from "@belay/contracts";
import { mainCheckout } from "../checkout.ts";
import { applyEdits, type Edit, revertEdits } from "../wiring/edits.ts";
import { excludeEdits } from "../wiring/git.ts";
import { HOOK_EVENTS, type HookSet, hooksEdit } from "../wiring/hooks.ts";
import { deleteJson, keepJsonItems, setJson } from "../wiring/json.ts";
import { planLaunch } from "../wiring/launch.ts";
import { readText } from "../wiring/text-file.ts";
import { LOCAL_SETTINGS, settingsLayers, stateFile } from "./files.ts";
import { parseProjectState, parseSettings } from "./settings.ts";

const HOST = "claude-code";
/** The permission rule for the tools of Belay's MCP server, and for nothing else. */
const OWN_TOOLS = "mcp__belay";

export function hookSet(wiring: Wiring): HookSet {
  return { file: join(mainCheckout(wiring), LOCAL_SETTINGS), host: HOST, events: HOOK_EVENTS };
}

export function install(wiring: Wiring): Installation {
  // A layer that we do not write to can still switch our hooks off, so none may be broken.
  for (const file of settingsLayers(wiring.root, wiring.env)) parseSettings(file, readText(file) ?? "");
  const { edits, todo } = plan(wiring);
  applyEdits(edits, wiring.stateDir, HOST);
  return { files: [hookSet(wiring).file, stateFile(wiring.env)], todo };
}

export function uninstall(wiring: Wiring): string[] {
  return revertEdits(plan(wiring).edits, wiring.stateDir, HOST);
}

function plan(wiring: Wiring): { edits: Edit[]; todo: string[] } {
  const set = hookSet(wiring);
  const { command, edits, todo } = planLaunch(set.file, HOST, wiring);
  const settings = withOwnToolsAllowed(hooksEdit(set, command));
  return { edits: [...excludeEdits(wiring, HOST, [LOCAL_SETTINGS]), ...edits, settings, serverEdit(wiring)], todo };
}

function withOwnToolsAllowed({ file, add, remove }: Edit): Edit {
  const path = ["permissions", "allow"];
  const allowed = (text: string): string[] => parseSettings(file, text).permissions?.allow ?? [];
  return {
    file,
    add: (text) => add(allowed(text).includes(OWN_TOOLS) ? text : setJson(text, [...path, -1], OWN_TOOLS)),
    remove(text) {
      const others = allowed(text).filter((rule) => rule !== OWN_TOOLS);
      return remove(allowed(text).includes(OWN_TOOLS) ? keepJsonItems(text, path, others) : text);
    },
  };
}

/** The entry that `claude mcp add --scope local` makes. Unlike `.mcp.json`, it is private and serves every worktree. */
function serverEdit(wiring: Wiring): Edit {
  const file = stateFile(wiring.env);
  const root = mainCheckout(wiring);
  const path = ["projects", root, "mcpServers", "belay"];
  const server = { type: "stdio", command: wiring.launcher, args: ["mcp"] };
  const current = (text: string): unknown => parseProjectState(file, text, root).mcpServers?.belay;
  return {
    file,
    mode: 0o600,
    add: (text) => (isDeepStrictEqual(current(text), server) ? text : setJson(text, path, server)),
    remove: (text) => (current(text) === undefined ? text : deleteJson(text, path)),
  };
}
