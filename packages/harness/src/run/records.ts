import type { Ending } from "@belay/contracts";
import { type Database, type RecordKind, recordTable, required, type Schema } from "@belay/store";

/** One run of Belay's own loop. Its id is also its session's. */
export type Run = {
  id: string;
  /** As the user named it. */
  model: string;
  cwd: string;
  /** Null for a conversation. */
  task: string | null;
  /** The plan that it carries out, if it is a seat's. */
  plan: string | null;
  /** How its last turn ended. Null while it works, and after a crash. */
  ending: Ending | null;
  reason: string | null;
  at: number;
};

export const runs: RecordKind<Run> = {
  name: "run",
  table: "runs",
  version: 1,
  fields: { model: "text", cwd: "text", task: "text", plan: "plain", ending: "plain", reason: "text", at: "plain" },
};

/** What a run added to its history between two saves. */
export type RunPage = {
  /** The run's id and `seq`, so that two processes cannot both write the next page. */
  id: string;
  run: string;
  seq: number;
  entries: string;
};

export const runPages: RecordKind<RunPage> = {
  name: "run-page",
  table: "run_pages",
  version: 1,
  fields: { run: "plain", seq: "plain", entries: "json" },
};

async function createRuns(db: Database): Promise<void> {
  await recordTable(db, "runs")
    .addColumn("model", "text", required)
    .addColumn("cwd", "text", required)
    .addColumn("task", "text")
    .addColumn("plan", "text")
    .addColumn("ending", "text")
    .addColumn("reason", "text")
    .addColumn("at", "bigint", required)
    .execute();
  await recordTable(db, "run_pages")
    .addColumn("run", "text", required)
    .addColumn("seq", "bigint", required)
    .addColumn("entries", "text", required)
    .addUniqueConstraint("run_pages_seq", ["scope", "run", "seq"])
    .execute();
}

export const runSchema: Schema = { name: "runs", migrations: [createRuns], kinds: [runs, runPages] };
