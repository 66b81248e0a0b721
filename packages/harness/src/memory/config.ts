import { SECTION_ROLES } from "@belay/memory";
import { z } from "zod";

const section = z.strictObject({
  heading: z
    .string()
    .trim()
    .min(1)
    .max(40)
    .refine((heading) => heading.toLowerCase() !== "patterns", "is Belay's own section"),
  role: z.enum(SECTION_ROLES),
});

export const memoryConfig = z.strictObject({
  /** The sections that a wrap writes: a schema by its name, or a list of your own. */
  schema: z.union([z.enum(["default", "partnership"]), z.array(section).min(1).max(8)]).optional(),
  /** With `sole-attended`, the only attended session may take the baton by itself. */
  baton: z.enum(["granted", "sole-attended"]).optional(),
  /** The frame for each `BELAY_ROLE`; `default` is for any other. */
  frames: z.record(z.string(), z.enum(["lean", "wide"])).optional(),
  /** Whether the checks on state lines are run. */
  stateChecks: z.boolean().optional(),
  /** What ends each prompt, in place of Belay's own words; `false` for nothing. */
  counterInstruction: z.union([z.string().trim().min(1).max(300), z.literal(false)]).optional(),
});
