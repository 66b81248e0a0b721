import { BASES } from "@belay/contracts";
import { newEpisode, recordEpisode, typeOf } from "@belay/memory";
import { CONTACT_TAGS, contactTags } from "@belay/text";
import { z } from "zod";
import { resolveBasis } from "../basis.ts";
import { currentBranch } from "../memory/branch.ts";
import { findRecalled } from "../memory/echo.ts";
import { personAt } from "../project/caller.ts";
import { defineOperation } from "./operation.ts";

const { content, type, quote, file, fact, supersedes, decider, rationale, premises } = newEpisode.shape;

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
    fact: fact.describe("KEY=VALUE, for a thing that has one value"),
    supersedes: supersedes.describe("The id of the wrong episode that this replaces"),
    decider,
    rationale,
    premises,
  }),
  output: z.object({
    id: z.string(),
    /** What this call rests on. The episode that a repeat names may rest on more. */
    basis: z.enum(BASES),
    /** Why a quote did not count. */
    note: z.string().optional(),
    repeat: z.literal(true).optional(),
    dispute: z.string().optional(),
    tags: z.array(z.enum(CONTACT_TAGS)).optional(),
  }),
  async run(project, caller, input) {
    const { store, place, viewer } = project;
    const { note, ...evidence } = await resolveBasis(project, caller, input);
    const episode = { ...input, ...evidence, branch: viewer ? undefined : currentBranch(place) };
    // Words from a prompt are those of the person who typed it, whomever the agent names.
    if (caller.kind === "agent" && evidence.basis === "human" && typeOf(input) === "decision") {
      episode.decider = viewer?.person ?? personAt(place);
    }
    const shown = evidence.basis === "claimed" ? await findRecalled(project, caller, input.content) : {};
    const { id, repeat, dispute } = await recordEpisode(store, caller, episode, shown);
    const tags = contactTags(input.content);
    return {
      id,
      basis: evidence.basis,
      note,
      repeat: repeat || undefined,
      dispute,
      tags: tags.length > 0 ? tags : undefined,
    };
  },
});
