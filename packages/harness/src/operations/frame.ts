import { pinEpisode, unpinEpisode } from "@belay/memory";
import { z } from "zod";
import { renderFrame } from "../frame.ts";
import { byId, defineOperation } from "./operation.ts";

/** Ids and dates take more tokens than prose, which has about four bytes to one. */
const BYTES_PER_TOKEN = 3;

export const frame = defineOperation({
  name: "frame",
  description: "Show what an agent is given at the start of a session.",
  caller: "agent",
  input: z.strictObject({ lean: z.boolean().optional(), tokens: z.int().min(500).optional() }),
  output: z.object({ frame: z.string() }),
  run: async (project, _, { lean, tokens }) => ({
    frame: await renderFrame(project, { lean, maxBytes: tokens && tokens * BYTES_PER_TOKEN }),
  }),
});

export const pin = defineOperation({
  name: "pin",
  description: "Make an episode a standing note, which is in every frame.",
  caller: "operator",
  input: byId,
  output: byId,
  run: async ({ store }, caller, { id }) => ({ id: (await pinEpisode(store, caller, id)).id }),
});

export const unpin = defineOperation({
  name: "unpin",
  description: "Make a standing note an ordinary episode again.",
  caller: "operator",
  input: byId,
  output: byId,
  run: async ({ store }, caller, { id }) => ({ id: (await unpinEpisode(store, caller, id)).id }),
});
