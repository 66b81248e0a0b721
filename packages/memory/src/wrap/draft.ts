import { z } from "zod";

const sentence = z.string().trim().min(1).max(500);
const name = z
  .string()
  .max(80)
  .regex(/^[^\s<>#]+$/, "must be one word, such as pool-exhaustion");
const names = z.array(z.string().max(80)).max(200);

const draftPattern = z.strictObject({
  name,
  claim: sentence,
  evidence: z.array(z.strictObject({ episode: z.string().max(100), why: sentence })).max(50),
  contradicts: names.optional(),
});

/** What a model proposes at a wrap. It never states a level. */
export const wrapDraft = z.strictObject({
  token: z.string().max(100),
  sections: z.record(z.string(), z.string().max(100_000)).optional(),
  patterns: z
    .array(draftPattern)
    .max(200)
    .refine((all) => new Set(all.map((pattern) => pattern.name)).size === all.length, "must name each pattern once")
    .optional(),
  retire: names.optional(),
  facts: z
    .array(z.strictObject({ name, text: sentence }))
    .max(200)
    .optional(),
  dropFacts: names.optional(),
  affect: z.strictObject({ tag: z.string().trim().min(1).max(40), intensity: z.number().min(0).max(1) }).optional(),
});

export type WrapDraft = z.input<typeof wrapDraft>;
export type DraftPattern = z.output<typeof draftPattern>;
export type DraftCitation = DraftPattern["evidence"][number];
