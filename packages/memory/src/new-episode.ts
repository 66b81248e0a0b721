import { BASES } from "@belay/contracts";
import { z } from "zod";
import { EPISODE_TYPES } from "./episode.ts";

const MAX_CONTENT_LENGTH = 20_000;
const label = z.string().min(1).max(1_000);
const phrase = z.string().trim().min(1).max(1_000);

/** The schema gate: what a caller may say of an episode. */
export const newEpisode = z.strictObject({
  content: z.string().trim().min(1).max(MAX_CONTENT_LENGTH),
  type: z.enum(EPISODE_TYPES).optional(),
  basis: z.enum(BASES).optional(),
  quote: z.string().min(1).max(MAX_CONTENT_LENGTH).optional(),
  file: label.optional(),
  receipt: label.optional(),
  at: z.int().min(-8.64e15).max(8.64e15).optional(),
  session: label.optional(),
  author: label.optional(),
  ref: label.optional(),
  branch: label.optional(),
  fact: z
    .string()
    .max(1_000)
    .regex(/^\s*[^=\s][^=]{0,199}=\s*\S/, "must be KEY=VALUE, such as staging.port=7200")
    .optional(),
  supersedes: label.optional(),
  decider: phrase.optional(),
  rationale: phrase.optional(),
  premises: z.array(phrase).max(20).optional(),
});
export type NewEpisode = z.input<typeof newEpisode>;
