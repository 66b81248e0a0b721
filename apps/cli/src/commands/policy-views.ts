import type { operations } from "@belay/harness";
import { counted, visible } from "@belay/text";
import type { z } from "zod";
import { bad, bold, columns, dim, good, wary } from "../format.ts";

type Replayed = z.output<typeof operations.policyReplay.output>;

export function showLint({ rules }: z.output<typeof operations.policyLint.output>): string {
  const rows = rules.map(({ name, fired, incident, incidentSummary }) => [
    bold(name),
    fired > 0 ? `fired on ${counted(fired, "call")}` : wary("never fired"),
    incident === undefined ? bad("no incident") : dim(visible(incidentSummary ?? incident)),
  ]);
  return columns(rows) || "The policy is valid, and has no rules.";
}

function showRun({ name, calls }: Replayed["runs"][number]): string[] {
  const rows = calls.flatMap(({ tool, verdict, rule, summary, was }, at) => {
    if (summary === undefined) return [];
    const change = (was ? dim(`${was} → `) : "") + (verdict === "APPROVE" ? good(verdict) : wary(verdict));
    return [[dim(`  ${at + 1}`), change, rule, visible(`${tool}: ${summary}`)]];
  });
  return rows.length > 0 ? [bold(visible(name)), columns(rows), ""] : [];
}

export function showReplay({ ok, runs }: Replayed, compared: boolean): string {
  const calls = runs.flatMap((run) => run.calls);
  const stopped = runs.filter((run) => run.calls.some(({ verdict }) => verdict !== "APPROVE")).length;
  const stops = calls.filter(({ verdict }) => verdict !== "APPROVE").length;
  const changed = calls.filter(({ was }) => was !== undefined).length;
  return [
    ...runs.flatMap(showRun),
    `Stops ${stops} of ${counted(calls.length, "call")}, in ${stopped} of ${counted(runs.length, "run")}. Nothing was run.`,
    ...(compared ? [`Against the policy in force, ${counted(changed, "verdict")} would change.`] : []),
    ...(ok ? [] : [bad("An incident that is caught now would get through.")]),
  ].join("\n");
}
