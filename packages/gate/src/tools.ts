import type { Tier, ToolCall } from "@belay/contracts";
import { entryFor, fits, nameSet } from "./policy/names.ts";
import type { Policy, Rule } from "./policy/policy.ts";

const SHELLS = nameSet("Bash shell Monitor");
const EDITORS = nameSet("Write Edit MultiEdit NotebookEdit apply_patch edit");
/** Tools that read, plan, ask or delegate. A subagent's own calls come through the gate in their turn. */
const READERS = nameSet(
  `Read Glob Grep LS LSP NotebookRead WebSearch ToolSearch Skill Agent Task TaskOutput TaskCreate TaskUpdate TaskGet
  TaskList TodoWrite AskUserQuestion EnterPlanMode ExitPlanMode ListMcpResourcesTool ReadMcpResourceTool
  ListAgents ReportFindings CronList McpTaskCheck list_agent_models
  view_image update_plan request_user_input tool_search web_search spawn_agent wait_agent close_agent
  list_mcp_resources list_mcp_resource_templates read_mcp_resource read search fetch_result skill`,
);

/** Whether a tool is one of those that Belay's MCP server gives the agent. */
export function isBelayTool(tool: string): boolean {
  return tool.startsWith("mcp__belay__");
}

export function isEditor(tool: string): boolean {
  return EDITORS.has(tool);
}

function isShell(tool: string): boolean {
  return SHELLS.has(tool);
}

/** The tier that a tool has by its name alone. One that nobody has classed is acting, and a shell is never lowered. */
export function toolTier(tool: string, policy: Policy): Tier {
  const classed = entryFor(policy.tools, tool);
  if (isShell(tool)) return classed === "IRREVERSIBLE" ? classed : "WRITE_DANGEROUS";
  if (classed) return classed;
  if (READERS.has(tool) || isBelayTool(tool)) return "READ_ONLY";
  return isEditor(tool) ? "WRITE_SAFE" : "WRITE_DANGEROUS";
}

/** Whether a role may see and call a tool. Once a policy has roles, a caller with none has the role `default`. */
export function mayUse({ roles }: Policy, role: string | undefined, tool: string): boolean {
  if (!roles || isBelayTool(tool)) return true;
  return entryFor(roles, role ?? "default")?.some((pattern) => fits(pattern, tool)) ?? false;
}

/** The rules that watch a call. The criterion of convergence is one of them. */
export function rulesFor({ rules = [], loop }: Policy, tool: string, tier: Tier): Rule[] {
  const watching = rules.filter(({ tools }) => tools?.some((pattern) => fits(pattern, tool)) ?? true);
  if (!loop?.converged || tier === "READ_ONLY") return watching;
  const reason = "The work has met its criterion of convergence, so there is nothing left to do.";
  return [...watching, { name: "converged", when: loop.converged, verdict: "STALL", reason }];
}

/** The command line, if this is a call to a shell. */
export function commandLineOf({ tool, input }: Pick<ToolCall, "tool" | "input">): string | undefined {
  return isShell(tool) && typeof input.command === "string" ? input.command : undefined;
}
