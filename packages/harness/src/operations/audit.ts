import { type Entry, type Problem, readLog, verifyLog } from "@belay/audit";
import { z } from "zod";
import { defineOperation } from "./operation.ts";

const entry: z.ZodType<Entry> = z.object({
  version: z.int(),
  scope: z.string(),
  seq: z.int(),
  at: z.string(),
  actor: z.string(),
  session: z.string().nullable(),
  action: z.string(),
  kind: z.string(),
  subject: z.string(),
  digest: z.string().nullable(),
  previous: z.string(),
  hash: z.string(),
});
const problem: z.ZodType<Problem> = z.object({ seq: z.int(), message: z.string() });

export const auditLog = defineOperation({
  name: "audit_log",
  description: "Show the latest entries of the audit log.",
  caller: "agent",
  input: z.strictObject({ subject: z.string().optional(), limit: z.int().min(1).max(100_000).optional() }),
  output: z.object({ entries: z.array(entry) }),
  run: async ({ store }, _, filter) => ({ entries: await readLog(store, filter) }),
});

export const auditVerify = defineOperation({
  name: "audit_verify",
  description: "Check that the audit log is whole.",
  caller: "agent",
  input: z.strictObject({}),
  output: z.object({ ok: z.boolean(), entries: z.int(), problems: z.array(problem) }),
  run: ({ store }) => verifyLog(store),
});
