import { currentBaton, grantBaton, releaseBaton } from "@belay/memory";
import { z } from "zod";
import { openSessions } from "../memory/baton.ts";
import type { Project } from "../project/project.ts";
import { defineOperation } from "./operation.ts";

const batonState = z.object({
  holder: z.object({ session: z.string(), grantedBy: z.string(), expiresAt: z.string() }).nullable(),
  /** The sessions that are at work. */
  sessions: z.array(z.string()),
});

async function readBatonState(project: Project): Promise<z.output<typeof batonState>> {
  const held = await currentBaton(project.store, project.store.now());
  const sessions = await openSessions(project);
  if (!held) return { holder: null, sessions };
  const { session, grantedBy, expiresAt } = held;
  return { holder: { session, grantedBy, expiresAt: new Date(expiresAt).toISOString() }, sessions };
}

export const baton = defineOperation({
  name: "baton",
  description: "Show which session may rewrite the continuity.",
  caller: "agent",
  input: z.strictObject({}),
  output: batonState,
  run: readBatonState,
});

export const batonGrant = defineOperation({
  name: "baton_grant",
  description: "Let one session save one wrap, within the hour.",
  caller: "operator",
  input: z.strictObject({ session: z.string().min(1).max(200) }),
  output: batonState,
  async run(project, caller, { session }) {
    await grantBaton(project.store, caller, session);
    return readBatonState(project);
  },
});

export const batonRelease = defineOperation({
  name: "baton_release",
  description: "Take the baton back.",
  caller: "operator",
  input: z.strictObject({}),
  output: batonState,
  async run(project, caller) {
    await project.store.write(caller, releaseBaton);
    return readBatonState(project);
  },
});
