import type { Store } from "@belay/store";
import type { Trust } from "../checkpoint/checkpoint.ts";
import { logPages } from "../log.ts";
import type { Verification } from "../problem.ts";
import { ChainCheck } from "./chain.ts";
import { RecordCheck } from "./records.ts";

export interface VerifyOptions extends Trust {
  /** Told how many have been read so far: first of the entries, then of the records. */
  onProgress?: ((count: number, what: "entries" | "records") => void) | undefined;
}

export interface LogVerification extends Verification {
  /** Kinds of record that the log names, but whose schemas the store was not opened with. */
  unchecked: string[];
}

/**
 * Recomputes every hash and link, the root of each checkpoint, and every record's digest.
 * It reads one snapshot, so writers go on. Read the checkpoints first: one taken later would look like a cut tail.
 */
export async function verifyLog(store: Store, options: VerifyOptions = {}): Promise<LogVerification> {
  const chain = new ChainCheck(options);
  return store.snapshot(async (reader) => {
    const records = new RecordCheck(reader, store.kinds);
    for await (const page of logPages(reader)) {
      for (const entry of page) {
        chain.add(entry);
        records.add(entry);
      }
      options.onProgress?.(page.at(-1)?.seq ?? 0, "entries");
    }
    const problems = await records.finish((count) => options.onProgress?.(count, "records"));
    return { ...chain.finish(problems), unchecked: [...records.unchecked] };
  });
}
