import { isDeepStrictEqual } from "node:util";
import * as z from "zod/mini";
import type { HookEvent } from "../protocol/payload.ts";
import type { Edit } from "./edits.ts";
import { keepJsonItems, parseJson, setJson } from "./json.ts";

const handlerSchema = z.looseObject({ command: z.optional(z.string()) });
const groupSchema = z.looseObject({ hooks: z.array(handlerSchema) });
const hooksFileSchema = z.object({ hooks: z.optional(z.record(z.string(), z.array(groupSchema))) });

export type Handler = z.infer<typeof handlerSchema>;
export type Group = z.infer<typeof groupSchema>;

/** Each outlasts Belay's own deadline, so that Belay gives the reason. Codex allows `SessionEnd` no more than 3. */
const TIMEOUT_SECONDS: Record<HookEvent, number> = {
  SessionStart: 20,
  SubagentStart: 20,
  UserPromptSubmit: 20,
  PreToolUse: 20,
  PostToolUse: 20,
  PostToolUseFailure: 20,
  Stop: 60,
  SessionEnd: 3,
};

export const HOOK_EVENTS = Object.keys(TIMEOUT_SECONDS) as HookEvent[];

/** One host's hooks in one file. */
export interface HookSet {
  file: string;
  host: string;
  events: HookEvent[];
}

/**
 * However the launcher fails, a tool call is denied (2), and a prompt or a stop goes on with a warning (1).
 * Codex trusts a hook by the hash of this definition: after any change here, every user must trust it again.
 */
function defineGroup(event: HookEvent, host: string, launch: string): Group {
  const gates = event === "PreToolUse";
  const command = `${launch} hook ${host} || exit ${gates ? 2 : 1}`;
  return {
    hooks: [{ type: "command", command, timeout: TIMEOUT_SECONDS[event], ...(gates && { onFailure: "block" }) }],
  };
}

export function isOurs({ command }: Handler, host: string): boolean {
  return command?.includes(` hook ${host} || exit `) ?? false;
}

export function readGroups(file: string, text: string, event: HookEvent): Group[] {
  return parseJson(file, text, hooksFileSchema).hooks?.[event] ?? [];
}

/** Our groups go last, because Codex files its trust in other hooks under their positions. */
export function hooksEdit({ file, host, events }: HookSet, launch: string): Edit {
  function removeFrom(text: string, event: HookEvent): string {
    const groups = readGroups(file, text, event);
    const others = groups.flatMap((group) => {
      const hooks = group.hooks.filter((handler) => !isOurs(handler, host));
      return hooks.length === 0 && group.hooks.length > 0 ? [] : [{ ...group, hooks }];
    });
    return isDeepStrictEqual(others, groups) ? text : keepJsonItems(text, ["hooks", event], others);
  }

  function addTo(text: string, event: HookEvent): string {
    const ours = defineGroup(event, host, launch);
    if (readGroups(file, text, event).some((group) => isDeepStrictEqual(group, ours))) return text;
    return setJson(removeFrom(text, event), ["hooks", event, -1], ours);
  }

  return { file, add: (text) => events.reduce(addTo, text), remove: (text) => events.reduce(removeFrom, text) };
}
