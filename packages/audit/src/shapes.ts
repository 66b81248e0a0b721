// The documents that leave the database, and so may come back from anyone.
import { z } from "zod";
import { type Entry, FORMAT_VERSION } from "./entry.ts";

export const entryShape: z.ZodType<Entry> = z.strictObject({
  version: z.int(),
  seq: z.int(),
  at: z.string(),
  actor: z.string(),
  session: z.string().nullable(),
  action: z.string(),
  kind: z.string(),
  subject: z.string(),
  before: z.string().nullable(),
  digest: z.string().nullable(),
  previous: z.string(),
  hash: z.string(),
});

export const proofShape = z.object({ entry: entryShape, path: z.array(z.string()).max(64), checkpoint: z.string() });
export type Proof = z.output<typeof proofShape>;

const segmentShape = z.strictObject({
  file: z.string().regex(/^\w[\w-]*\.jsonl\.gz$/),
  /** The `seq` of its first entry, and of its last. */
  first: z.int(),
  last: z.int(),
  /** Of the file's bytes. */
  sha256: z.string(),
});
export type Segment = z.output<typeof segmentShape>;

export const manifestShape = z.strictObject({
  version: z.literal(FORMAT_VERSION),
  /** The verifier key of `checkpoint`, which signs all the entries of the segments. */
  key: z.string(),
  checkpoint: z.string(),
  segments: z.array(segmentShape),
});
export type Manifest = z.output<typeof manifestShape>;
