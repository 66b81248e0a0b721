import { z } from "zod";
import { PROSE_SECTIONS } from "../continuity.ts";

const sentence = z.string().trim().min(1).max(500);

const draftPattern = z.strictObject({
  name: z
    .string()
    .max(80)
    .regex(/^[^\s<>#]+$/, "must be one word, such as pool-exhaustion"),
  claim: sentence,
  evidence: z.array(z.strictObject({ episode: z.string().max(100), why: sentence })).max(50),
  contradicts: z.array(z.string().max(80)).max(50).optional(),
});

/** What a model proposes at a wrap. It never states a level. */
export const wrapDraft = z.strictObject({
  token: z.string().max(100),
  sections: z.partialRecord(z.enum(PROSE_SECTIONS), z.string().max(100_000)).optional(),
  patterns: z
    .array(draftPattern)
    .max(200)
    .refine((all) => new Set(all.map(({ name }) => name)).size === all.length, "must name each pattern once")
    .optional(),
});

export type WrapDraft = z.input<typeof wrapDraft>;
export type DraftPattern = z.output<typeof draftPattern>;
