import { BelayError, type Host, type HostInspection, type InstalledHook, type Lifecycle } from "@belay/contracts";
import type { HookEvent } from "../protocol/payload.ts";
import { type HookSet, isOurs, readGroups } from "./hooks.ts";
import { readText } from "./text-file.ts";

export type Probe = Parameters<Host["inspect"]>[1];

export const RUN_INIT = "Run: belay init";
const OPERATOR_TOKEN = "BELAY_OPERATOR_TOKEN";

/** Reads our hooks back, and adds the host's own problems. A broken file is one more problem. */
export function inspectHooks(set: HookSet, probe: Probe, findProblems: () => string[]): HostInspection {
  try {
    const text = readText(set.file) ?? "";
    const hooks: InstalledHook[] = [];
    const missing: HookEvent[] = [];
    for (const name of set.events) {
      // A matcher would hide some calls from the gate.
      const groups = readGroups(set.file, text, name).filter(({ matcher }) => !matcher || matcher === "*");
      const command = groups.flatMap((group) => group.hooks).find((handler) => isOurs(handler, set.host))?.command;
      if (command === undefined) missing.push(name);
      else hooks.push({ command, ...sample(name, probe) });
    }
    const gaps = missing.length > 0 ? [`${set.file} lacks Belay's hooks for ${missing.join(", ")}. ${RUN_INIT}`] : [];
    return { hooks, problems: [...gaps, ...findProblems()] };
  } catch (thrown) {
    if (thrown instanceof BelayError) return { hooks: [], problems: [thrown.message] };
    throw thrown;
  }
}

/** Hosts hand the variables in their settings to hooks and to the agent's shell. */
export function findOperatorToken(files: string[]): string[] {
  const assignment = new RegExp(`${OPERATOR_TOKEN}["']?\\s*[:=]`);
  return files
    .filter((file) => assignment.test(readText(file) ?? ""))
    .map((file) => `${file} sets ${OPERATOR_TOKEN}, where an agent can read it. Take it out.`);
}

function sample(name: HookEvent, { session, call }: Probe): Omit<InstalledHook, "command"> {
  const tool = { tool_use_id: call.id, tool_name: call.tool, tool_input: call.input };
  const samples: Record<HookEvent, [keyof Lifecycle, object]> = {
    SessionStart: ["sessionStart", { source: "startup" }],
    SubagentStart: ["sessionStart", { agent_id: "probe" }],
    UserPromptSubmit: ["prompt", { prompt: "Is Belay wired in?" }],
    PreToolUse: ["beforeTool", tool],
    PostToolUse: ["afterTool", { ...tool, tool_response: "" }],
    PostToolUseFailure: ["afterTool", { ...tool, error: "" }],
    Stop: ["stop", { stop_hook_active: false, last_assistant_message: "" }],
    SessionEnd: ["sessionEnd", { reason: "other" }],
  };
  const [event, fields] = samples[name];
  return {
    event,
    payload: JSON.stringify({ session_id: session.id, cwd: session.cwd, hook_event_name: name, ...fields }),
  };
}
