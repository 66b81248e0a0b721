import { BelayError } from "@belay/contracts";
import { addIncident, GAPS, listIncidents, receipts, sessionReceipts, type TraceEvent, traceOf } from "@belay/gate";
import { z } from "zod";
import type { Project } from "../project/project.ts";
import { defineOperation } from "./operation.ts";

async function latestSession({ store }: Project): Promise<string | undefined> {
  const calls = store.from(receipts).select("session").where("kind", "=", "call").where("rule", "!=", "canary");
  return (await calls.orderBy("at", "desc").limit(1).executeTakeFirst())?.session;
}

async function traceOfSession({ store }: Project, session: string): Promise<TraceEvent[]> {
  const trace = traceOf(await sessionReceipts(store, session));
  if (trace.length > 0) return trace;
  throw new BelayError("input", "not-found", `There are no receipts of a session with the id ${session}.`);
}

async function traceInFile({ hosts }: Project, path: string): Promise<TraceEvent[]> {
  const { readRuns } = await import("../traces.ts");
  const [run, ...others] = await readRuns(path, hosts);
  if (run && others.length === 0) return run.trace;
  throw new BelayError("input", "not-one-run", `${path} must hold one run: that of the incident.`);
}

export const incidentAdd = defineOperation({
  name: "incident_add",
  description: "File a failure under its gap, and keep its trace as a regression case.",
  caller: "operator",
  local: true,
  input: z.strictObject({
    summary: z.string().trim().min(1).max(2_000),
    gap: z.enum(GAPS),
    session: z.string().optional(),
    trace: z.string().optional(),
  }),
  output: z.object({ id: z.string(), session: z.string().optional(), calls: z.int() }),
  async run(project, caller, { summary, gap, trace: path, ...given }) {
    let trace = path === undefined ? [] : await traceInFile(project, path);
    const session = path === undefined ? (given.session ?? (await latestSession(project))) : undefined;
    if (session !== undefined) trace = await traceOfSession(project, session);
    const { id } = await addIncident(project.store, caller, { gap, summary, trace });
    return { id, session, calls: trace.filter(({ kind }) => kind === "call").length };
  },
});

export const incidentList = defineOperation({
  name: "incident_list",
  description: "List the incidents, each with the rules that came from it.",
  caller: "agent",
  input: z.strictObject({}),
  output: z.object({
    incidents: z.array(
      z.object({
        id: z.string(),
        gap: z.enum(GAPS),
        summary: z.string(),
        filedBy: z.string(),
        at: z.number(),
        rules: z.array(z.string()),
      }),
    ),
  }),
  async run({ store, policy: { rules = [] } }) {
    const taughtBy = (id: string): string[] => rules.filter(({ incident }) => incident === id).map(({ name }) => name);
    return { incidents: (await listIncidents(store)).map((filed) => ({ ...filed, rules: taughtBy(filed.id) })) };
  },
});
