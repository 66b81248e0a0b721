import type { Reader } from "@belay/store";
import { disputesBySide } from "./dispute.ts";
import { listPatterns, type Pattern } from "./pattern.ts";
import { listSections, type Section } from "./section.ts";

/** What a project's wraps have made of its episodes. */
export interface Continuity {
  sections: Section[];
  patterns: Pattern[];
  /** The ids of the patterns and episodes that wait for a ruling. */
  disputed: ReadonlySet<string>;
}

export async function readContinuity(reader: Reader): Promise<Continuity> {
  return {
    sections: await listSections(reader),
    patterns: await listPatterns(reader),
    disputed: new Set((await disputesBySide(reader)).keys()),
  };
}
