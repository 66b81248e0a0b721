import { mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Sandbox } from "./sandbox.ts";

/** What one run of the hook said. */
export interface Answer {
  event: string;
  bySubagent: boolean;
  /** Added to the model's context, or given as the reason for a denial or a return. */
  told: string;
  /** How it stopped the work or addressed the person, if it did. */
  interruption?: "asked" | "denied" | "sent back" | "notice" | undefined;
}

// A folder gets its final name only when it is whole.
const TAP = `#!/bin/sh
[ "$1" = hook ] || exec "$0-tapped" "$@"
run="$0-runs/.$$"
mkdir "$run"
tee "$run/payload" | "$0-tapped" "$@" >"$run/stdout" 2>"$run/stderr"
status=$?
cat "$run/stdout"
cat "$run/stderr" >&2
mv "$run" "$0-runs/$(date +%s%N)"
exit $status
`;

function readAnswer(folder: string): Answer {
  const read = (file: string): string => readFileSync(join(folder, file), "utf8");
  const { hook_event_name: event, agent_id: subagent } = JSON.parse(read("payload"));
  const hook = { event, bySubagent: Boolean(subagent) };
  const denial = read("stderr");
  if (denial) return { ...hook, told: denial, interruption: "denied" };
  const { hookSpecificOutput, reason, systemMessage } = JSON.parse(read("stdout") || "{}");
  if (reason) return { ...hook, told: reason, interruption: "sent back" };
  const told = hookSpecificOutput?.additionalContext ?? "";
  if (hookSpecificOutput?.permissionDecision) return { ...hook, told, interruption: "asked" };
  return { ...hook, told, interruption: systemMessage ? "notice" : undefined };
}

/** Puts a recorder between the host and Belay's launcher. The function that it returns gives every answer so far. */
export function tapHooks({ env }: Sandbox): () => Answer[] {
  const launcher = join(env.BELAY_HOME ?? "", "bin/belay");
  const runs = `${launcher}-runs`;
  renameSync(launcher, `${launcher}-tapped`);
  writeFileSync(launcher, TAP, { mode: 0o700 });
  mkdirSync(runs);
  return () =>
    readdirSync(runs)
      .filter((name) => !name.startsWith("."))
      .sort()
      .map((name) => readAnswer(join(runs, name)));
}
