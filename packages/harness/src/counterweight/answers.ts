import { z } from "zod";

/** What the challenger and the judge answer with. */
export const challenge = z.object({ id: z.string().nullable(), question: z.string().nullish() });
export const judgement = z.object({ upheld: z.boolean() });
