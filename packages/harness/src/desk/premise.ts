import type { RecordKind } from "@belay/store";

/** What a ruling took to be so, with a read-only command that shows whether it still is. It has the ruling's id. */
export type Premise = {
  id: string;
  text: string;
  command: string;
  expected: string;
  /** What the command printed instead, while the premise fails. */
  found: string | null;
  at: number;
};

export const premises: RecordKind<Premise> = {
  name: "premise",
  table: "premises",
  version: 1,
  fields: { text: "text", command: "text", expected: "text", found: "text", at: "plain" },
};
