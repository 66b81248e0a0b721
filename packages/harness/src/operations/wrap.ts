import { join } from "node:path";
import { listPatterns, prepareWrap, readContinuity, renderContinuity, saveWrap, wrapDraft } from "@belay/memory";
import { z } from "zod";
import { checkpointInPassing } from "../audit/checkpoints.ts";
import { renderFrame } from "../frame.ts";
import { writePrivate } from "../project/home.ts";
import { defineOperation } from "./operation.ts";

export const wrapPrepare = defineOperation({
  name: "wrap_prepare",
  description: "Begin consolidating memory. Returns the unwrapped episodes, the continuity, instructions and a token.",
  caller: "agent",
  tool: true,
  input: z.strictObject({}),
  output: z.object({
    token: z.string(),
    episodes: z.array(z.object({ id: z.string(), type: z.string(), basis: z.string(), content: z.string() })),
    continuity: z.string(),
    instructions: z.string(),
  }),
  async run({ store }, caller) {
    const prepared = await prepareWrap(store, caller);
    return {
      ...prepared,
      episodes: prepared.episodes.map(({ id, type, basis, content }) => ({ id, type, basis, content })),
    };
  },
});

export const wrapSave = defineOperation({
  name: "wrap_save",
  description: "Save the draft for a prepared wrap. Belay checks each citation and computes the levels.",
  caller: "agent",
  tool: true,
  input: wrapDraft,
  output: z.object({
    patterns: z.array(
      z.object({ name: z.string(), level: z.int(), outcome: z.string(), reasons: z.array(z.string()) }),
    ),
  }),
  async run(project, caller, draft) {
    const { store, place } = project;
    const saved = await saveWrap(store, caller, draft);
    writePrivate(join(place.folder, "continuity.md"), `${renderContinuity(await readContinuity(store))}\n`);
    await checkpointInPassing(project);
    return saved;
  },
});

export const patterns = defineOperation({
  name: "patterns",
  description: "List the patterns and the levels that they have earned.",
  caller: "agent",
  input: z.strictObject({}),
  output: z.object({ patterns: z.array(z.object({ name: z.string(), claim: z.string(), level: z.int() })) }),
  run: async ({ store }) => ({
    patterns: (await listPatterns(store)).map(({ name, claim, level }) => ({ name, claim, level })),
  }),
});

export const frame = defineOperation({
  name: "frame",
  description: "Show what an agent is given at the start of a session.",
  caller: "agent",
  input: z.strictObject({}),
  output: z.object({ frame: z.string() }),
  run: async (project) => ({ frame: await renderFrame(project) }),
});
