import { z } from "zod";
import { renderContinuityFile } from "../rendering.ts";
import { applyRuling } from "../rule.ts";
import { byId, defineOperation } from "./operation.ts";

export const rule = defineOperation({
  name: "rule",
  description: "Settle a dispute, a merge or a disagreement. The inbox lists the rulings for each.",
  caller: "operator",
  input: byId.extend({
    ruling: z.string().trim().min(1).max(1_000),
    reason: z.string().trim().min(1).max(2_000).optional(),
  }),
  output: z.object({ id: z.string(), summary: z.string() }),
  async run(project, caller, request) {
    const summary = await applyRuling(project, caller, request);
    await renderContinuityFile(project);
    return { id: request.id, summary };
  },
});
