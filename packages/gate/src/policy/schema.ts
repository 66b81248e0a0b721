import { TIERS } from "@belay/contracts";
import { z } from "zod";
import { HEADLESS_MODES, type Policy, SILENT_SHAPES } from "./policy.ts";

const text = z.string().trim().min(1).max(10_000);
const texts = z.array(text).max(1_000);
const count = z.int().positive();

const rule = z.strictObject({
  name: z.string().regex(/^[\w-]{1,64}$/, "must be letters, digits and dashes"),
  tools: texts.min(1).optional().describe("The tools that it watches; all of them if left out"),
  when: text.optional().describe("CEL. The rule applies only if this holds"),
  require: text.optional().describe("CEL. The call passes the rule if this holds"),
  verdict: z.enum(["BLOCKED", "REVISE", "STALL"]),
  reason: text.describe("What the agent and the person are told"),
  incident: text.optional().describe("The failure that taught it: an incident's id, or a few words"),
});

const loop = z.strictObject({
  calls: count.optional().describe("The most calls after one prompt"),
  retries: z.record(text, z.int().nonnegative()).optional().describe("By tool: how often to try again after a failure"),
  repeats: count.optional().describe("The most calls in a row that repeat a recent call and its result"),
  converged: text.optional().describe("CEL. Once this holds the work is finished, and acting calls stall"),
});

const push = z.strictObject({
  branches: texts.optional().describe("A plain push to a branch that fits one of these is not irreversible"),
  review: z.boolean().optional().describe("Whether a push needs a passing review of the tree that it sends"),
});

export const policySchema: z.ZodType<Policy> = z.strictObject({
  headless: z.enum(HEADLESS_MODES).optional().describe("What happens to acting calls with nobody attending"),
  vouched: texts.optional().describe("Command forms that may run with nobody attending"),
  irreversible: texts.optional().describe("How further irreversible commands begin"),
  refuse: z.array(z.enum(SILENT_SHAPES)).optional().describe("Shapes of command that hide a failure"),
  push: push.optional(),
  tools: z.record(text, z.enum(TIERS)).optional().describe("Tiers, by tool"),
  roles: z.record(text, texts).optional().describe("The tools that each role may see and call"),
  protected: texts.optional().describe("Paths that an agent may neither read nor write"),
  unprotected: texts.optional().describe("Paths that look like credential files, and are not"),
  rateLimits: z
    .array(z.strictObject({ tool: text, calls: count, seconds: count }))
    .optional()
    .describe("The most calls that one principal may make in a time"),
  loop: loop.optional(),
  define: z
    .record(z.string().regex(/^[a-z]\w*$/i), text)
    .optional()
    .describe("Named CEL expressions. Conditions and later definitions may use them"),
  rules: z.array(rule).max(1_000).optional(),
  statuses: z
    .record(text, z.strictObject({ never: texts, say: text }))
    .optional()
    .describe("By a result's status: the words that a reply may not use, and what is said in its place"),
});

/** The JSON Schema of a policy file, for editors. */
export function policyJsonSchema(): object {
  return { title: "Belay policy", ...z.toJSONSchema(policySchema, { target: "draft-7", io: "input" }) };
}
