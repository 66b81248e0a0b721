import type { HostInspection, Wiring } from "@belay/contracts";
import { findOperatorToken, inspectHooks, type Probe, RUN_INIT } from "../wiring/inspection.ts";
import { readConfig } from "./config.ts";
import { configLayers, hookSet } from "./install.ts";
import { findStepsLeft } from "./trust.ts";
import { findUngatedWorktrees } from "./worktrees.ts";

export function inspect(wiring: Wiring, probe: Probe): HostInspection {
  const set = hookSet(wiring);
  const layers = configLayers(wiring);
  return inspectHooks(set, probe, () => [
    ...findHooksOff(layers),
    ...findServerProblems(layers),
    ...findStepsLeft(set, wiring),
    ...findUngatedWorktrees(wiring).map(
      (path) => `Codex runs no hooks in ${path}, which has no .codex folder. ${RUN_INIT}`,
    ),
    ...findOperatorToken([set.file, ...layers]),
  ]);
}

function findHooksOff(layers: string[]): string[] {
  const deciding = layers
    .map((file) => ({ file, on: readConfig(file).features?.hooks }))
    .find(({ on }) => on !== undefined);
  return deciding?.on === false ? [`${deciding.file} switches every hook off. Take out features.hooks.`] : [];
}

function findServerProblems(layers: string[]): string[] {
  const deciding = layers
    .map((file) => ({ file, server: readConfig(file).mcp_servers?.belay }))
    .find(({ server }) => server !== undefined);
  if (!deciding) return [`Codex's config lacks Belay's MCP server. ${RUN_INIT}`];
  return deciding.server?.enabled === false ? [`${deciding.file} switches Belay's MCP server off. Enable it.`] : [];
}
