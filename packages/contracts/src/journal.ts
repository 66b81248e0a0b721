import type { Actor } from "./actor.ts";

export type Json = string | number | boolean | null | Json[] | { [key: string]: Json };

/** A stored thing in the form that its digest covers. The form is versioned, and outlives changes to tables. */
export interface CanonicalRecord {
  kind: string;
  version: number;
  id: string;
  /** Fields that are null are left out, so a new optional field leaves old digests as they are. */
  fields: Record<string, string | number>;
  /** Random, and erased with the record, after which its digest says nothing about it. */
  salt: string;
}

export interface Change {
  /** What was done, such as `episode.record`. */
  action: string;
  kind: string;
  id: string;
  /** The record as it now stands; absent when it was removed, or when the change is an event with no record. */
  record?: CanonicalRecord | undefined;
  /** The record as this change found it; absent when there was none. */
  before?: CanonicalRecord | undefined;
}

/** The changes of one write. */
export interface Commit {
  scope: string;
  actor: Actor;
  /** Milliseconds since the epoch. */
  at: number;
  changes: readonly Change[];
}

/** Logs each write inside that write's own transaction, `Tx`. If it throws, the write is undone. */
export interface Journal<Tx> {
  append(transaction: Tx, commit: Commit): Promise<void>;
}
