import type { Tier, ToolCall } from "@belay/contracts";
import type { Policy } from "./policy.ts";

const SHELLS = new Set(["Bash", "shell", "Monitor"]);
const EDITORS = new Set(["Write", "Edit", "MultiEdit", "NotebookEdit", "apply_patch"]);
/** Tools that read, plan, ask or delegate. A subagent's own calls come through the gate in their turn. */
const READERS = new Set(
  `Read Glob Grep LS LSP NotebookRead WebSearch ToolSearch Skill Agent Task TaskOutput TaskCreate TaskUpdate TaskGet
  TaskList TodoWrite AskUserQuestion EnterPlanMode ExitPlanMode ListMcpResourcesTool ReadMcpResourceTool
  view_image update_plan request_user_input tool_search web_search spawn_agent wait_agent close_agent
  list_mcp_resources list_mcp_resource_templates read_mcp_resource`.split(/\s+/),
);
const PATH_ARGUMENTS = ["file_path", "notebook_path", "path"];
const PATCHED_FILE = /^[ \t]*\*\*\* (?:(?:Add|Update|Delete) File|Move to): (.+)$/gm;

/** Whether a tool is one of those that Belay's MCP server gives the agent. */
export function isBelayTool(tool: string): boolean {
  return tool.startsWith("mcp__belay__");
}

/** The tier that a tool has by its name alone. One that nobody has classed is acting. */
export function toolTier(tool: string, policy: Policy): Tier {
  if (SHELLS.has(tool)) return "WRITE_DANGEROUS";
  if (policy.tools && Object.hasOwn(policy.tools, tool)) return policy.tools[tool] as Tier;
  if (READERS.has(tool) || isBelayTool(tool)) return "READ_ONLY";
  return EDITORS.has(tool) ? "WRITE_SAFE" : "WRITE_DANGEROUS";
}

/** The command line, if this is a call to a shell. */
export function commandLineOf({ tool, input }: Pick<ToolCall, "tool" | "input">): string | undefined {
  return SHELLS.has(tool) && typeof input.command === "string" ? input.command : undefined;
}

/** The files that a call names. A patch names every file in it. */
export function pathsOf({ tool, input }: ToolCall): string[] {
  if (tool === "apply_patch")
    return Array.from(String(input.command).matchAll(PATCHED_FILE), ([, path = ""]) => path.trim());
  return PATH_ARGUMENTS.map((name) => input[name]).filter((path) => typeof path === "string");
}
