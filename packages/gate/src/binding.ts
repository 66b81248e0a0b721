import { hash } from "node:crypto";
import canonicalize from "canonicalize";

/** What an approval is good for. */
export interface Binding {
  digest: string;
  /** For a push: the commit that is checked out. */
  commit: string | null;
}

/** The same for equal JSON values, whatever the order of their keys. */
export function digestOf(value: unknown): string {
  return hash("sha256", canonicalize(value) as string);
}

/** Binds an approval to all that decides what a call does, and to the state of each push in it. */
export function bindCall(particulars: object, pushStates: readonly string[]): Binding {
  return {
    digest: digestOf([particulars, pushStates]),
    commit: pushStates[0]?.match(/^[0-9a-f]{40,}/)?.[0] ?? null,
  };
}
