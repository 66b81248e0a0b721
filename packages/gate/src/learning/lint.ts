import type { Reader } from "@belay/store";
import type { Rule } from "../policy/policy.ts";
import { receipts } from "../receipts.ts";
import { listIncidents, regressionCases } from "./incidents.ts";
import { type ReplayOptions, replay } from "./replay.ts";

export interface RuleReport extends Pick<Rule, "name" | "verdict" | "reason" | "incident"> {
  /** What the incident was, if `incident` is the id of one that has been filed. */
  incidentSummary: string | undefined;
  /** The calls that it has stopped, among the receipts that are kept and the incidents' traces. */
  fired: number;
}

/** Each rule of a policy, with where it came from and how much work it does. */
export async function reportRules(reader: Reader, options: ReplayOptions): Promise<RuleReport[]> {
  const { rules = [] } = options.policy;
  if (rules.length === 0) return [];
  const filed = await listIncidents(reader);
  const replayed = (await regressionCases(reader)).flatMap(({ trace }) => replay(trace, options));
  const stops = await reader
    .from(receipts)
    .select((select) => ["rule", select.fn.countAll<number>().as("count")])
    .where("kind", "=", "call")
    .groupBy("rule")
    .execute();
  return rules.map(({ name, verdict, reason, incident }) => {
    const live = stops.find(({ rule }) => rule === name)?.count ?? 0;
    const fired = live + replayed.filter((call) => call.fired.includes(name)).length;
    return {
      name,
      verdict,
      reason,
      incident,
      incidentSummary: filed.find(({ id }) => id === incident)?.summary,
      fired,
    };
  });
}
