import { hash } from "node:crypto";
import type { CanonicalRecord } from "@belay/contracts";

export const FORMAT_VERSION = 1;
/** What the first entry of a chain names as the one before it. */
export const NO_PREVIOUS = "0".repeat(64);
/** The kind of an entry that changed no record. */
export const EVENT = "event";

/** One change. It holds salted digests, never content, and does not name its scope, so a chain can move. */
export type Entry = {
  version: number;
  /** Counts from 1 in each chain. */
  seq: number;
  /** RFC 3339, in UTC, to the millisecond. */
  at: string;
  /** `kind:name`, such as `operator:ada`. */
  actor: string;
  session: string | null;
  action: string;
  /** The kind and id of the record that changed. */
  kind: string;
  subject: string;
  /** The record's digest as the change found it. Null when there was none. */
  before: string | null;
  /** The record's digest as the change left it. Null when it was removed; random for an event. */
  digest: string | null;
  previous: string;
  hash: string;
};

// Both hashes are over RFC 8785. For well-formed strings and finite numbers under keys that are in order, that is
// just what `JSON.stringify` writes, at half the cost of a general canonicaliser.

/** SHA-256, in hex, over a record. */
export function digestOf({ fields: unsorted, id, kind, salt, version }: CanonicalRecord): string {
  const fields: CanonicalRecord["fields"] = {};
  for (const name of Object.keys(unsorted).sort()) fields[name] = unsorted[name] as string | number;
  return hash("sha256", JSON.stringify({ fields, id, kind, salt, version }));
}

/** What an entry's `hash` must be: the RFC 6962 leaf hash of its other fields. */
export function hashOf(entry: Omit<Entry, "hash">): string {
  const { action, actor, at, before, digest, kind, previous, seq, session, subject, version } = entry;
  const body = JSON.stringify({ action, actor, at, before, digest, kind, previous, seq, session, subject, version });
  return hash("sha256", `\0${body}`);
}
