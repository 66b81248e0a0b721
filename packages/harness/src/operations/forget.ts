import { z } from "zod";
import { defineOperation } from "./operation.ts";

export const forget = defineOperation({
  name: "forget",
  description: "Erase an episode, or all that this project remembers. It cannot be undone.",
  caller: "operator",
  input: z
    .strictObject({ id: z.string().trim().min(1).max(200).optional(), all: z.boolean().optional() })
    .refine(({ id, all }) => (id === undefined) === (all === true), "Give an episode's id, or `all`, and not both."),
  output: z.object({
    erased: z.record(z.string(), z.int()),
    levelled: z.array(z.object({ name: z.string(), level: z.int() })),
    unreached: z.array(z.string()),
  }),
  async run(project, caller, { id }) {
    const { forgetAll, forgetOne } = await import("../forget.ts");
    return id === undefined ? forgetAll(project, caller) : forgetOne(project, caller, id);
  },
});
