import { BelayError } from "@belay/contracts";

/** A verification reports no more than this. */
export const MAX_PROBLEMS = 100;

export const PROBLEM_CODES = [
  "entry-missing",
  "entry-changed",
  "link-broken",
  "log-cut",
  "log-rewritten",
  "checkpoint-untrusted",
  "record-edited",
  "record-added",
  "record-deleted",
  "segment-damaged",
  "proof-wrong",
] as const;

/** One thing that is wrong, and where. */
export interface Problem {
  code: (typeof PROBLEM_CODES)[number];
  message: string;
  /** The entry at which it shows. With `through`, the first of the entries among which it lies. */
  seq?: number | undefined;
  through?: number | undefined;
  /** The record, if it is about one. */
  kind?: string | undefined;
  id?: string | undefined;
}

export interface Verification {
  ok: boolean;
  entries: number;
  /** How many of the entries a trusted checkpoint vouches for. Only the chain protects those after them. */
  checkpointed: number;
  /** The first hundred. */
  problems: Problem[];
}

/** The fault of work that cannot go on, because the log is not as it was written. */
export function logBroken(why: string): BelayError {
  return new BelayError("failed", "log-broken", `${why} Verify the audit log to see where it goes wrong.`);
}
