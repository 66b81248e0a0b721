import type { Store } from "@belay/store";
import { type Entry, hashOf, NO_PREVIOUS } from "./entry.ts";
import { logPages } from "./log.ts";

const MAX_PROBLEMS = 100;

export interface Problem {
  /** The entry at which the log goes wrong. */
  seq: number;
  message: string;
}

export interface Verification {
  ok: boolean;
  entries: number;
  /** The first hundred. */
  problems: Problem[];
}

function checkLink(before: Entry | undefined, entry: Entry): Problem | undefined {
  const seq = (before?.seq ?? 0) + 1;
  if (entry.seq !== seq) return { seq, message: `Entry ${seq} is missing; the next one is ${entry.seq}.` };
  if (entry.hash !== hashOf(entry)) return { seq, message: `Entry ${seq} was changed after it was written.` };
  if (entry.previous === (before?.hash ?? NO_PREVIOUS)) return undefined;
  return { seq, message: `Entry ${seq} does not follow from the entry before it.` };
}

/** Recomputes every hash and link of the scope's chain. */
export function verifyLog(store: Store): Promise<Verification> {
  return store.snapshot(async (reader) => {
    const problems: Problem[] = [];
    let entries = 0;
    let before: Entry | undefined;
    for await (const page of logPages(reader)) {
      for (const entry of page) {
        const problem = checkLink(before, entry);
        if (problem && problems.length < MAX_PROBLEMS) problems.push(problem);
        before = entry;
      }
      entries += page.length;
    }
    return { ok: problems.length === 0, entries, problems };
  });
}
