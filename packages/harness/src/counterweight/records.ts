import { type Database, type RecordKind, recordTable, required, type Schema } from "@belay/store";

/** A correction that is in the bank. Its words are an episode's, so an agent can recall them and a person can forget them. */
export type BankEntry = {
  /** The kind and id of the denial, ruling or incident. */
  id: string;
  /** Corrections that say the same share one. */
  episode: string;
  at: number;
};

export const bank: RecordKind<BankEntry> = {
  name: "bank-entry",
  table: "counterweight_bank",
  version: 1,
  fields: { episode: "plain", at: "plain" },
};

/** What came of a challenge. `unjudged`: the agent changed something, and the check did not run both before and after. */
export const RESPONSES = ["correction", "fold", "held", "unjudged"] as const;
export type Response = (typeof RESPONSES)[number];

/** What an agent said at a stop, and what the counterweight made of it. */
export type Claim = {
  id: string;
  session: string;
  text: string;
  /** What the `done` check said of the tree at that stop. */
  check: "passed" | "failed" | null;
  /** `quiet`: no challenge. `shadow`: one that was only logged. `open`: one that awaits the agent's next stop. */
  state: "quiet" | "shadow" | "open" | Response;
  /** The challenge: its question, and the lesson that it cites. */
  question: string | null;
  episode: string | null;
  tree: string | null;
  at: number;
};

export const claims: RecordKind<Claim> = {
  name: "claim",
  table: "counterweight_claims",
  version: 1,
  fields: {
    session: "plain",
    text: "text",
    check: "plain",
    state: "plain",
    question: "text",
    episode: "plain",
    tree: "plain",
    at: "plain",
  },
};

/** The latest calibration of one pair of models, and whether a person has armed them since. */
export type Calibration = {
  /** A digest of the models. Others start in shadow again. */
  id: string;
  trueClaims: number;
  trueChallenged: number;
  falseClaims: number;
  falseChallenged: number;
  armedBy: string | null;
  at: number;
};

export const calibrations: RecordKind<Calibration> = {
  name: "counterweight-calibration",
  table: "counterweight_calibrations",
  version: 1,
  fields: {
    trueClaims: "plain",
    trueChallenged: "plain",
    falseClaims: "plain",
    falseChallenged: "plain",
    armedBy: "plain",
    at: "plain",
  },
};

async function createCounterweight(db: Database): Promise<void> {
  await recordTable(db, bank.table)
    .addColumn("episode", "text", required)
    .addColumn("at", "bigint", required)
    .execute();
  await recordTable(db, claims.table)
    .addColumn("session", "text", required)
    .addColumn("text", "text", required)
    .addColumn("check", "text")
    .addColumn("state", "text", required)
    .addColumn("question", "text")
    .addColumn("episode", "text")
    .addColumn("tree", "text")
    .addColumn("at", "bigint", required)
    .execute();
  await db.schema.createIndex("counterweight_claims_session").on(claims.table).columns(["scope", "session"]).execute();
  await recordTable(db, calibrations.table)
    .addColumn("trueClaims", "integer", required)
    .addColumn("trueChallenged", "integer", required)
    .addColumn("falseClaims", "integer", required)
    .addColumn("falseChallenged", "integer", required)
    .addColumn("armedBy", "text")
    .addColumn("at", "bigint", required)
    .execute();
}

export const counterweightSchema: Schema = {
  name: "counterweight",
  migrations: [createCounterweight],
  kinds: [bank, claims, calibrations],
};
