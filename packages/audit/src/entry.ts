import { hash } from "node:crypto";
import type { CanonicalRecord, Change, Commit } from "@belay/contracts";
import { storable } from "@belay/store";
import canonicalize from "canonicalize";

export const FORMAT_VERSION = 1;
/** What the first entry of a chain names as the one before it. */
export const NO_PREVIOUS = "0".repeat(64);

/** One change. It holds a salted digest of the content, never the content. */
export type Entry = {
  version: number;
  scope: string;
  /** Counts from 1 in each scope. */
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
  /** Null when the record was removed, or there was none. */
  digest: string | null;
  previous: string;
  hash: string;
};

/** SHA-256, in hex, over the RFC 8785 form of a value. */
function hashJson(value: object): string {
  return hash("sha256", canonicalize(value) as string);
}

export function digestOf(record: CanonicalRecord): string {
  return hashJson(record);
}

/** What an entry's `hash` must be. It covers every other field, the previous hash among them. */
export function hashOf(entry: Omit<Entry, "hash">): string {
  return hashJson({ ...entry, hash: undefined });
}

/** The entry for `change` that follows `head`, the chain's last entry if it has one. */
export function nextEntry(head: Pick<Entry, "seq" | "hash"> | undefined, commit: Commit, change: Change): Entry {
  const { kind, name, session } = commit.actor;
  const body = {
    version: FORMAT_VERSION,
    scope: commit.scope,
    seq: (head?.seq ?? 0) + 1,
    at: new Date(commit.at).toISOString(),
    actor: storable(`${kind}:${name}`),
    session: session === undefined ? null : storable(session),
    action: change.action,
    kind: change.kind,
    subject: storable(change.id),
    digest: change.record ? digestOf(change.record) : null,
    previous: head?.hash ?? NO_PREVIOUS,
  };
  return { ...body, hash: hashOf(body) };
}
