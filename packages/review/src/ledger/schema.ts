import type { Verdict } from "@belay/contracts";
import { type Database, type RecordKind, recordTable, required, type Schema } from "@belay/store";
import type { Ruling, Standing } from "../report.ts";

/** One review, as it was given. It never changes. */
export type ReviewRow = {
  id: string;
  at: number;
  tree: string;
  baseTree: string;
  /** 1 when no unpushed commit lay below the change. */
  basePushed: number;
  verdict: Verdict;
  report: string;
};

/** A finding across reviews: as it was last seen, with the person's ruling. */
export type FindingRow = {
  id: string;
  /** When it was first raised. */
  at: number;
  tree: string;
  baseTree: string;
  path: string | null;
  standing: Standing;
  finding: string;
  ruling: Ruling | null;
  ruledBy: string | null;
  why: string | null;
};

/** What a reviewer was given. Its id is the digest of the text. */
export type QuestionRow = { id: string; text: string };

export const reviews: RecordKind<ReviewRow> = {
  name: "review",
  table: "reviews",
  version: 1,
  fields: { at: "plain", tree: "plain", baseTree: "plain", basePushed: "plain", verdict: "plain", report: "json" },
};

export const findings: RecordKind<FindingRow> = {
  name: "finding",
  table: "review_findings",
  version: 1,
  fields: {
    at: "plain",
    tree: "plain",
    baseTree: "plain",
    path: "text",
    standing: "plain",
    finding: "json",
    ruling: "plain",
    ruledBy: "text",
    why: "text",
  },
};

export const questions: RecordKind<QuestionRow> = {
  name: "review-question",
  table: "review_questions",
  version: 1,
  fields: { text: "text" },
};

async function createLedger(db: Database): Promise<void> {
  await recordTable(db, reviews.table)
    .addColumn("at", "bigint", required)
    .addColumn("tree", "text", required)
    .addColumn("baseTree", "text", required)
    .addColumn("basePushed", "integer", required)
    .addColumn("verdict", "text", required)
    .addColumn("report", "text", required)
    .execute();
  await db.schema.createIndex("reviews_tree").on(reviews.table).columns(["scope", "tree"]).execute();
  await recordTable(db, findings.table)
    .addColumn("at", "bigint", required)
    .addColumn("tree", "text", required)
    .addColumn("baseTree", "text", required)
    .addColumn("path", "text")
    .addColumn("standing", "text", required)
    .addColumn("finding", "text", required)
    .addColumn("ruling", "text")
    .addColumn("ruledBy", "text")
    .addColumn("why", "text")
    .execute();
  await recordTable(db, questions.table).addColumn("text", "text", required).execute();
}

export const reviewSchema: Schema = {
  name: "review",
  migrations: [createLedger],
  kinds: [reviews, findings, questions],
};
