import { resolve } from "node:path";
import { entryShape, PROBLEM_CODES, proofShape, proveEntry, readLog } from "@belay/audit";
import { BelayError } from "@belay/contracts";
import type { Reader } from "@belay/store";
import { z } from "zod";
import { auditState, checkpointProject, restartCheckpoints } from "../audit/checkpoints.ts";
import { exportAudit } from "../audit/export.ts";
import { parseInstant } from "../audit/instant.ts";
import { sendAudit } from "../audit/send.ts";
import { verifyProject } from "../audit/verify.ts";
import { defineOperation } from "./operation.ts";

const word = z.string().min(1).max(1_000);
const problem = z.object({
  code: z.enum(PROBLEM_CODES),
  message: z.string(),
  seq: z.int().optional(),
  through: z.int().optional(),
  kind: z.string().optional(),
  id: z.string().optional(),
});

export const auditLog = defineOperation({
  name: "audit_log",
  description: "Show the latest entries of the audit log.",
  caller: "agent",
  input: z
    .strictObject({
      since: word,
      until: word,
      actor: word,
      session: word,
      subject: word,
      action: word,
      before: z.int().min(1),
      limit: z.int().min(1).max(100_000),
    })
    .partial(),
  output: z.object({ entries: z.array(entryShape) }),
  run: async ({ store }, _, { since, until, ...filter }) => ({
    entries: await readLog(store, {
      ...filter,
      since: since === undefined ? undefined : parseInstant(since, "start", store.now()),
      until: until === undefined ? undefined : parseInstant(until, "end", store.now()),
    }),
  }),
});

export const auditVerify = defineOperation({
  name: "audit_verify",
  description: "Check that the log is whole, extends its checkpoints, and agrees with every record.",
  caller: "agent",
  input: z.strictObject({ checkpoints: z.array(z.string()).optional(), keys: z.array(word).optional() }),
  output: z.object({
    ok: z.boolean(),
    entries: z.int(),
    checkpointed: z.int(),
    problems: z.array(problem),
    unchecked: z.array(z.string()),
  }),
  run: (project, _, trust) => verifyProject(project, trust),
});

export const auditStatus = defineOperation({
  name: "audit_status",
  description: "Show how long the log is, and when it was last signed.",
  caller: "agent",
  input: z.strictObject({}),
  output: z.object({
    entries: z.int(),
    checkpoint: z.object({ size: z.int(), at: z.string() }).nullable(),
    failure: z.string().nullable(),
  }),
  run: (project) => auditState(project),
});

export const auditCheckpoint = defineOperation({
  name: "audit_checkpoint",
  description: "Sign the log as it stands. Keep the note where the agent cannot write.",
  caller: "agent",
  input: z.strictObject({}),
  output: z.object({ note: z.string(), origin: z.string(), size: z.int(), root: z.string(), key: z.string() }),
  run: (project) => checkpointProject(project),
});

async function findSeq(reader: Reader, entry: number | string): Promise<number> {
  if (/^\d{1,11}$/.test(String(entry))) return Number(entry);
  const [latest] = await readLog(reader, { subject: String(entry), limit: 1 });
  if (!latest) throw new BelayError("input", "not-found", `No entry has the number or the subject ${entry}.`);
  return latest.seq;
}

export const auditProve = defineOperation({
  name: "audit_prove",
  description: "Prove that one entry is in the log, and reveal no other. Name its number, or a record for its latest.",
  caller: "agent",
  input: z.strictObject({ entry: z.union([z.int(), word]) }),
  output: proofShape.extend({ key: z.string() }),
  async run(project, _, { entry }) {
    const seq = await findSeq(project.store, entry);
    const { note, key } = await checkpointProject(project);
    return { ...(await proveEntry(project.store, seq, note)), key };
  },
});

export const auditExport = defineOperation({
  name: "audit_export",
  description: "Write the log as weekly segments that verify with no database. A second run adds what is new.",
  caller: "agent",
  local: true,
  input: z.strictObject({ folder: z.string().min(1).optional() }),
  output: z.object({ folder: z.string(), entries: z.int(), added: z.int(), segments: z.int(), key: z.string() }),
  run: (project, _, { folder }) => exportAudit(project, { folder: folder && resolve(folder) }),
});

export const auditReport = defineOperation({
  name: "audit_report",
  description:
    "Write a report for an auditor from the config and the log, laid out as the EU AI Act's documentation is.",
  caller: "agent",
  local: true,
  input: z.strictObject({ folder: z.string().min(1).default("audit-report") }),
  output: z.object({ ok: z.boolean(), folder: z.string(), files: z.array(z.string()), gaps: z.int() }),
  run: async (project, _, { folder }) =>
    (await import("../audit/report/write.ts")).writeReport(project, resolve(folder)),
});

export const auditSend = defineOperation({
  name: "audit_send",
  description: "Send new entries to the OpenTelemetry collector that the config names.",
  caller: "agent",
  local: true,
  input: z.strictObject({}),
  output: z.object({ sent: z.int(), cursor: z.int() }),
  async run(project) {
    if (project.config.audit?.otlp) return sendAudit(project);
    const message = "No collector is set. Put audit.otlp.endpoint in .belay/config.yaml, and accept it.";
    throw new BelayError("input", "no-collector", message);
  },
});

export const auditRestart = defineOperation({
  name: "audit_restart",
  description: "Accept the log as it is now, as after restoring a backup, and sign it with a new key.",
  caller: "operator",
  local: true,
  input: z.strictObject({}),
  output: z.object({ retired: z.string().optional() }),
  run: (project, caller) => restartCheckpoints(project, caller),
});
