import { z } from "zod";
import { auditConfig } from "../audit/config.ts";
import { counterweightConfig } from "../counterweight/config.ts";
import { instrumentsConfig } from "../desk/instrument-config.ts";
import { knowledgeConfig } from "../knowledge/config.ts";
import { memoryConfig } from "../memory/config.ts";
import { modelsSchema } from "../models/config.ts";
import { reviewConfig } from "../review/config.ts";
import { agentSchema } from "../run/config.ts";

/** `.belay/config.yaml`. No field has a default here: an accepted config is stored as written, and code fills the gaps. */
export const configSchema = z.strictObject({
  project: z
    .string()
    .regex(/^[\w-]{1,64}$/, "must be letters, digits and dashes")
    .optional(),
  instruments: instrumentsConfig.optional(),
  knowledge: knowledgeConfig.optional(),
  memory: memoryConfig.optional(),
  audit: auditConfig.optional(),
  done: z.string().trim().min(1).optional(),
  /** The model for `belay run` and `belay wrap`. */
  model: z.string().min(1).optional(),
  models: modelsSchema.optional(),
  review: reviewConfig.optional(),
  agent: agentSchema.optional(),
  counterweight: counterweightConfig.optional(),
});

export type Config = z.output<typeof configSchema>;
