import { VERDICTS } from "@belay/contracts";
import { z } from "zod";

/** Worst first. A `minor` finding is advice. */
export const SEVERITIES = ["critical", "major", "minor"] as const;
export const KINDS = ["logic", "security", "concurrency", "data", "errors", "performance", "docs", "other"] as const;
export const RULINGS = ["upheld", "dismissed"] as const;
/** In the order in which findings are shown. */
export const STANDINGS = ["upheld", "agreed", "disputed", "lone", "dismissed", "ungrounded"] as const;

/** Who spoke: the seat that was asked, the model that answered, and that model's lineage if it is known. */
const voice = z.object({ reviewer: z.string(), model: z.string().optional(), lineage: z.string().optional() });
const layer = z.enum(["L1", "L2", "L3", "L4", "second-opinion"]);

const statement = z.object({
  severity: z.enum(SEVERITIES),
  kind: z.enum(KINDS),
  text: z.string(),
  path: z.string().optional(),
  line: z.number().optional(),
  quote: z.string().optional(),
  /** The id of an earlier finding whose class of fault this brings back. */
  reopens: z.string().optional(),
});

const member = z.object({ ...voice.shape, ...statement.shape, layer });
const opinion = z.object({ ...voice.shape, stance: z.enum(["confirm", "reject"]), why: z.string() });

/** One fault, in the words of its most severe member. */
const finding = z.object({
  id: z.string(),
  ...statement.shape,
  /** The whole lines in which the quote was found. */
  code: z.string().optional(),
  standing: z.enum(STANDINGS),
  /** The lineages that raised it. */
  lineages: z.array(z.string()),
  members: z.array(member),
  opinions: z.array(opinion),
});

/** One question to one reviewer, and how it ended. */
const call = z.object({
  ...voice.shape,
  layer,
  /** The SHA-256 of what it was given, under which the ledger keeps the text. */
  given: z.string(),
  paths: z.array(z.string()),
  /** Why there is no answer. */
  failure: z.string().optional(),
  attempts: z.number(),
  tokensIn: z.number(),
  tokensOut: z.number(),
  dollars: z.number().optional(),
});

const coverage = z.object({
  path: z.string(),
  changedLines: z.number(),
  /** `unread` is anything short of the whole file read by a quorum. */
  state: z.enum(["read", "unread", "skipped"]),
  /** The reviewers that read all of it. */
  readBy: z.array(z.string()),
  reason: z.string().optional(),
});

const advice = z.object({
  rule: z.enum(["states-number", "cites-file", "asserts-order"]),
  path: z.string(),
  line: z.number(),
  comment: z.string(),
});

export const reportSchema = z.object({
  id: z.string(),
  at: z.number(),
  range: z.string(),
  tree: z.string(),
  verdict: z.enum(VERDICTS),
  rule: z.string(),
  /** Everything that stands between the change and approval, strongest first. */
  reasons: z.array(z.string()),
  /** The lineages that wrote the change. */
  authors: z.array(z.string()),
  findings: z.array(finding),
  advice: z.array(advice),
  coverage: z.array(coverage),
  calls: z.array(call),
});

/** How reviewers have done. A figure is null while there is too little data for it. */
export const scoresSchema = z.object({
  reviews: z.number(),
  reviewers: z.array(
    z.object({
      reviewer: z.string(),
      /** The models that answered in its seat. */
      models: z.array(z.string()),
      findings: z.number(),
      ungrounded: z.number(),
      ruled: z.number(),
      /** The share of its ruled findings that a person upheld. */
      precision: z.number().nullable(),
      /** Upheld findings that nobody else raised. */
      loneCatches: z.number(),
    }),
  ),
  pairs: z.array(
    z.object({
      reviewers: z.tuple([z.string(), z.string()]),
      /** The findings that either raised in a general review which both gave. */
      findings: z.number(),
      /** The share of those that both raised. */
      overlap: z.number().nullable(),
    }),
  ),
  /** How many reviewers with no overlap the latest panel is worth. */
  effectiveReviewers: z.number().nullable(),
});

export const calibrationSchema = z.object({
  reviewer: z.string(),
  /** Whether its catches, less its false alarms, come to half of the cases. */
  passed: z.boolean(),
  /** As far as it answered. */
  cases: z.array(z.object({ name: z.string(), caught: z.boolean(), falseAlarm: z.boolean() })),
  failure: z.string().optional(),
  calls: z.array(call),
});

export type Scores = z.output<typeof scoresSchema>;
export type Calibration = z.output<typeof calibrationSchema>;
export type Ruling = (typeof RULINGS)[number];
export type Standing = (typeof STANDINGS)[number];
export type Voice = z.output<typeof voice>;
export type Layer = z.output<typeof layer>;
export type Statement = z.output<typeof statement>;
export type Member = z.output<typeof member>;
export type Opinion = z.output<typeof opinion>;
export type Finding = z.output<typeof finding>;
export type Call = z.output<typeof call>;
export type Coverage = z.output<typeof coverage>;
export type Advice = z.output<typeof advice>;
export type Report = z.output<typeof reportSchema>;

/** Whether a finding must be fixed before its change can pass. */
export function needsFixing({ standing, severity }: Finding): boolean {
  return standing === "upheld" || ((standing === "agreed" || standing === "lone") && severity !== "minor");
}
