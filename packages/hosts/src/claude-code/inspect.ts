import type { HostInspection, Wiring } from "@belay/contracts";
import { mainCheckout } from "../checkout.ts";
import { findOperatorToken, inspectHooks, type Probe, RUN_INIT } from "../wiring/inspection.ts";
import { readText } from "../wiring/text-file.ts";
import { settingsLayers, stateFile } from "./files.ts";
import { hookSet } from "./install.ts";
import { parseProjectState, parseSettings } from "./settings.ts";

export function inspect(wiring: Wiring, probe: Probe): HostInspection {
  const set = hookSet(wiring);
  const layers = [...new Set([set.file, ...settingsLayers(wiring.root, wiring.env)])];
  return inspectHooks(set, probe, () => [
    ...findHooksOff(layers),
    ...findServerProblems(wiring),
    ...findOperatorToken([...layers, stateFile(wiring.env)]),
  ]);
}

function findHooksOff(layers: string[]): string[] {
  const deciding = layers
    .map((file) => ({ file, off: parseSettings(file, readText(file) ?? "").disableAllHooks }))
    .find(({ off }) => off !== undefined);
  return deciding?.off ? [`${deciding.file} switches every hook off. Take out disableAllHooks.`] : [];
}

function findServerProblems(wiring: Wiring): string[] {
  const file = stateFile(wiring.env);
  const { mcpServers, disabledMcpServers } = parseProjectState(file, readText(file) ?? "", mainCheckout(wiring));
  if (!mcpServers?.belay) return [`${file} lacks Belay's MCP server for this project. ${RUN_INIT}`];
  return disabledMcpServers?.includes("belay") ? ["Belay's MCP server is switched off. Enable it with /mcp."] : [];
}
