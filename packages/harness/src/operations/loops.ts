import { closeLoop, dayOf, LOOP_TYPES, openLoop, openLoops, SALIENCES, salienceOf } from "@belay/memory";
import { z } from "zod";
import { byId, defineOperation } from "./operation.ts";

const sentence = z.string().trim().min(1).max(1_000);
/** As a refinement, so that the long pattern for a date stays out of the tool's schema. */
const day = z.string().refine((text) => z.iso.date().safeParse(text).success, "must be a date, such as 2027-03-01");

export const loops = defineOperation({
  name: "loops",
  description: "List what is owed: the open tasks and questions.",
  caller: "agent",
  input: z.strictObject({}),
  output: z.object({
    loops: z.array(
      z.object({
        id: z.string(),
        type: z.enum(LOOP_TYPES),
        text: z.string(),
        due: z.string().optional(),
        salience: z.enum(SALIENCES),
      }),
    ),
  }),
  async run({ store }) {
    const now = store.now();
    return {
      loops: (await openLoops(store, now)).map((loop) => {
        const { id, type, text, dueAt } = loop;
        return { id, type, text, due: dueAt === null ? undefined : dayOf(dueAt), salience: salienceOf(loop, now) };
      }),
    };
  },
});

export const loopsOpen = defineOperation({
  name: "loops_open",
  description: "Note a task or question that is owed beyond this session.",
  caller: "agent",
  tool: true,
  input: z.strictObject({
    text: sentence,
    type: z.enum(LOOP_TYPES).optional(),
    due: day.optional().describe("YYYY-MM-DD"),
  }),
  output: byId,
  async run({ store }, caller, { due, ...loop }) {
    const dueAt = due === undefined ? undefined : Date.parse(`${due}T23:59:59.999Z`);
    return { id: (await openLoop(store, caller, { ...loop, dueAt })).id };
  },
});

export const loopsClose = defineOperation({
  name: "loops_close",
  description: "Close a loop that is done, answered or dropped.",
  caller: "agent",
  tool: true,
  input: byId.extend({ resolution: sentence.optional() }),
  output: byId,
  run: async ({ store }, caller, { id, resolution }) => ({ id: (await closeLoop(store, caller, id, resolution)).id }),
});
