import { TIERS } from "@belay/contracts";
import { z } from "zod";
import type { Policy } from "./policy.ts";

export const policySchema: z.ZodType<Policy> = z.strictObject({
  headless: z.enum(["stall", "host"]).optional(),
  vouched: z.array(z.string().trim().min(1)).optional(),
  tools: z.record(z.string(), z.enum(TIERS)).optional(),
});
