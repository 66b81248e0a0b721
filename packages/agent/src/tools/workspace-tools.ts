import { skillTool } from "../context/skills.ts";
import type { Tool } from "../types.ts";
import type { Workspace } from "../workspace.ts";
import { editTool } from "./edit.ts";
import { readTool } from "./read.ts";
import { searchTool } from "./search.ts";
import { shellTool } from "./shell.ts";

/** `read`, `search`, `edit` and `skill`; and `shell`, only where there is a sandbox. */
export function workspaceTools(workspace: Workspace): Tool[] {
  const fileTools = [readTool, searchTool, editTool, skillTool].map((make) => make(workspace));
  return workspace.sandbox ? [...fileTools, shellTool(workspace, workspace.sandbox)] : fileTools;
}
