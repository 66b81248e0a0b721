import type { Actor } from "@belay/contracts";
import type { Reader, RecordKind, Store } from "@belay/store";
import type { TraceEvent } from "../history.ts";

/** The part of the harness whose absence let a failure happen. */
export const GAPS = ["guide", "sensor", "context", "guardrail", "orchestration", "telemetry", "loop"] as const;
export type Gap = (typeof GAPS)[number];

/** A failure, kept with its trace so that any later policy can be tried on it. */
export type Incident = {
  id: string;
  gap: Gap;
  summary: string;
  /** Its events, as JSON. */
  trace: string;
  filedBy: string;
  at: number;
};

export const incidents: RecordKind<Incident> = {
  name: "incident",
  table: "incidents",
  version: 1,
  fields: { gap: "plain", summary: "text", trace: "json", filedBy: "plain", at: "plain" },
};

export function addIncident(
  store: Store,
  actor: Actor,
  { gap, summary, trace }: { gap: Gap; summary: string; trace: readonly TraceEvent[] },
): Promise<Incident> {
  return store.write(actor, (tx) =>
    tx.insert(incidents, "incident.add", {
      id: tx.newId(),
      gap,
      summary,
      trace: JSON.stringify(trace),
      filedBy: actor.name,
      at: tx.now,
    }),
  );
}

/** Newest first, without their traces. */
export function listIncidents(reader: Reader): Promise<Omit<Incident, "trace">[]> {
  return reader.from(incidents).select(["id", "gap", "summary", "filedBy", "at"]).orderBy("at", "desc").execute();
}

/** Each incident that has a trace, oldest first. */
export async function regressionCases(reader: Reader): Promise<{ name: string; trace: TraceEvent[] }[]> {
  const rows = await reader.from(incidents).selectAll().where("trace", "!=", "[]").orderBy("at").execute();
  return rows.map(({ id, trace }) => ({ name: id, trace: JSON.parse(trace) }));
}
