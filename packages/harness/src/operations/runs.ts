import { ENDINGS } from "@belay/contracts";
import { z } from "zod";
import { runs as records } from "../run/records.ts";
import { defineOperation } from "./operation.ts";

export const runs = defineOperation({
  name: "runs",
  description: "List the latest runs of Belay's own agent, and how each ended.",
  caller: "agent",
  local: true,
  input: z.strictObject({}),
  output: z.object({
    runs: z.array(
      z.object({
        id: z.string(),
        task: z.string().nullable(),
        ending: z.enum(ENDINGS).nullable(),
        reason: z.string().nullable(),
        at: z.number(),
      }),
    ),
  }),
  run: async ({ store }) => ({
    runs: await store
      .from(records)
      .select(["id", "task", "ending", "reason", "at"])
      .orderBy("at", "desc")
      .limit(20)
      .execute(),
  }),
});
