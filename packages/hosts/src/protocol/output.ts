import type { HookOutput, Reply, StopReply, ToolReply } from "@belay/contracts";
import type { HookEvent } from "./payload.ts";

export const SILENCE: HookOutput = { stdout: "", stderr: "", exitCode: 0 };

/** Exit 2 is the one denial that a stray line on stdout cannot cancel. Codex ignores it without a reason. */
export function deny(reason: string): HookOutput {
  return { stdout: "", stderr: `${reason.trim() || "Belay denied this call."}\n`, exitCode: 2 };
}

export function inform(event: HookEvent, { context, notice }: Reply): HookOutput {
  return print(notice, context ? { hookSpecificOutput: { hookEventName: event, additionalContext: context } } : {});
}

/** An approved call gets no decision, because `allow` would skip the host's own permissions. */
export function ruleOnCall(reply: ToolReply, canAsk: boolean): HookOutput {
  if (reply.verdict === "APPROVE") return inform("PreToolUse", reply);
  if (reply.verdict !== "STALL" || !canAsk) return deny(`${reply.reason}\n\n${reply.context ?? ""}`);
  return print(reply.notice, {
    hookSpecificOutput: {
      hookEventName: "PreToolUse",
      permissionDecision: "ask",
      permissionDecisionReason: reply.question ?? reply.reason,
      additionalContext: reply.context,
    },
  });
}

export function ruleOnStop({ status, context, notice }: StopReply): HookOutput {
  return print(notice, status === "sent-back" ? { decision: "block", reason: context || "The check failed." } : {});
}

function print(notice: string | undefined, fields: object): HookOutput {
  const document = notice ? { ...fields, systemMessage: notice } : fields;
  return Object.keys(document).length === 0 ? SILENCE : { ...SILENCE, stdout: `${JSON.stringify(document)}\n` };
}
