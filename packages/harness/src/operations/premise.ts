import { z } from "zod";
import { setPremise } from "../desk/premise-checks.ts";
import { explain } from "../why.ts";
import { defineOperation } from "./operation.ts";

const words = z.string().trim().min(1).max(500);

export const premise = defineOperation({
  name: "premise",
  description: "Say what a ruling or a decision rests on, so that it comes back to you when that stops being so.",
  caller: "operator",
  local: true,
  input: z.strictObject({ id: words, text: words, check: words, expect: words }),
  output: z.object({ id: z.string(), ruling: z.string() }),
  async run(project, caller, { id: named, text, check, expect }) {
    const { id, summary } = await explain(project, caller, named);
    await setPremise(project, caller, { id, text, command: check, expected: expect });
    return { id, ruling: summary };
  },
});
