import { confirmPattern, listAssociations, readContinuity, retirePattern } from "@belay/memory";
import { z } from "zod";
import { renderContinuityFile } from "../rendering.ts";
import { defineOperation } from "./operation.ts";

const byName = z.strictObject({ name: z.string().min(1).max(200) });

export const patterns = defineOperation({
  name: "patterns",
  description: "List the patterns and the levels that they have earned.",
  caller: "agent",
  input: z.strictObject({}),
  output: z.object({
    patterns: z.array(
      z.object({
        id: z.string(),
        name: z.string(),
        claim: z.string(),
        level: z.int(),
        crystal: z.literal(true).optional(),
        ungrounded: z.literal(true).optional(),
        disputed: z.literal(true).optional(),
      }),
    ),
  }),
  async run({ store }) {
    const continuity = await readContinuity(store);
    return {
      patterns: continuity.patterns.map(({ id, name, claim, level, state, ungroundedAt }) => ({
        ...{ id, name, claim, level },
        crystal: state === "crystal" || undefined,
        ungrounded: ungroundedAt !== null || undefined,
        disputed: continuity.disputed.has(id) || undefined,
      })),
    };
  },
});

export const patternsConfirm = defineOperation({
  name: "patterns_confirm",
  description: "Vouch for a pattern, so that it can be proven without a witnessed episode.",
  caller: "operator",
  input: byName,
  output: byName,
  run: async ({ store }, caller, { name }) => ({ name: (await confirmPattern(store, caller, name)).name }),
});

export const patternsRetire = defineOperation({
  name: "patterns_retire",
  description: "Take a pattern out of service. The history keeps it.",
  caller: "operator",
  input: byName,
  output: byName,
  async run(project, caller, input) {
    const { name } = await retirePattern(project.store, caller, input.name);
    await renderContinuityFile(project);
    return { name };
  },
});

export const associations = defineOperation({
  name: "associations",
  description: "List the episodes that were cited together, the strongest first.",
  caller: "agent",
  input: z.strictObject({ episode: z.string().max(200).optional(), limit: z.int().min(1).optional() }),
  output: z.object({
    total: z.int(),
    associations: z.array(
      z.object({ one: z.string(), other: z.string(), strength: z.number(), affect: z.string().nullable() }),
    ),
  }),
  async run({ store }, _, { episode, limit = 50 }) {
    const all = (await listAssociations(store)).filter(({ one, other }) => !episode || [one, other].includes(episode));
    const shown = all.slice(0, limit).map(({ one, other, strength, affect }) => ({ one, other, strength, affect }));
    return { total: all.length, associations: shown };
  },
});
