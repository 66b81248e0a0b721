import * as z from "zod/mini";
import { parseJson } from "../wiring/json.ts";

const rules = z.optional(z.array(z.string()));

const settingsSchema = z.object({
  disableAllHooks: z.optional(z.boolean()),
  permissions: z.optional(z.object({ allow: rules })),
});

const projectSchema = z.object({
  mcpServers: z.optional(z.record(z.string(), z.unknown())),
  disabledMcpServers: rules,
});

const stateSchema = z.object({ projects: z.optional(z.record(z.string(), projectSchema)) });

export function parseSettings(file: string, text: string): z.infer<typeof settingsSchema> {
  return parseJson(file, text, settingsSchema);
}

/** What Claude Code's state file holds on the project at `root`. */
export function parseProjectState(file: string, text: string, root: string): z.infer<typeof projectSchema> {
  return parseJson(file, text, stateSchema).projects?.[root] ?? {};
}
