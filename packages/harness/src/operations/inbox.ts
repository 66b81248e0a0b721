import { decideApproval, describeApproval, dismissUnverified } from "@belay/gate";
import { z } from "zod";
import { notes } from "../desk/notes.ts";
import { readInbox } from "../inbox.ts";
import { byId, defineOperation } from "./operation.ts";

export const inbox = defineOperation({
  name: "inbox",
  description: "List what waits for a person.",
  caller: "agent",
  input: z.strictObject({}),
  output: z.object({
    items: z.array(
      z.object({ id: z.string(), kind: z.string(), summary: z.string(), at: z.number(), answers: z.array(z.string()) }),
    ),
  }),
  run: async (project, caller) => ({ items: await readInbox(project, caller) }),
});

const answered = z.object({ id: z.string(), state: z.string(), summary: z.string() });

export const approve = defineOperation({
  name: "approve",
  description: "Let exactly this stalled call run once.",
  caller: "operator",
  input: byId,
  output: answered,
  async run({ store }, caller, { id }) {
    return { id, state: "approved", summary: describeApproval(await decideApproval(store, caller, id, "approved")) };
  },
});

export const deny = defineOperation({
  name: "deny",
  description: "Refuse a stalled call.",
  caller: "operator",
  input: byId,
  output: answered,
  async run({ store }, caller, { id }) {
    return { id, state: "denied", summary: describeApproval(await decideApproval(store, caller, id, "denied")) };
  },
});

export const dismiss = defineOperation({
  name: "dismiss",
  description: "Take a note, a finding or unverified work off the inbox.",
  caller: "operator",
  input: byId,
  output: byId,
  async run({ store }, caller, { id }) {
    if (await store.get(notes, id)) await store.write(caller, (tx) => tx.remove(notes, "note.dismiss", id));
    else await dismissUnverified(store, caller, id);
    return { id };
  },
});
