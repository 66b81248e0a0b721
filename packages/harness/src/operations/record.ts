import { BASES } from "@belay/contracts";
import { newEpisode, recordEpisode } from "@belay/memory";
import { z } from "zod";
import { resolveBasis } from "../basis.ts";
import { defineOperation } from "./operation.ts";

const { content, type, quote, file } = newEpisode.shape;

export const record = defineOperation({
  name: "record",
  description: "Remember one thing that a later session would need: a finding, a decision, an open question.",
  caller: "agent",
  tool: true,
  input: z.strictObject({
    content: content.describe("One or two sentences that stand alone"),
    type,
    quote: quote.describe("Exact words from a tool's output, the user, or `file`, that bear it out"),
    file: file.describe("The project file that holds the quote"),
  }),
  output: z.object({ id: z.string(), basis: z.enum(BASES) }),
  async run(project, caller, input) {
    const evidence = await resolveBasis(project, caller, input);
    const { id, basis } = await recordEpisode(project.store, caller, { ...input, ...evidence });
    return { id, basis };
  },
});
