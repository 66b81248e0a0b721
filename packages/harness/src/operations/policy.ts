import { z } from "zod";
import { acceptFiles, readProposed, readProposedGuides } from "../project/accept.ts";
import { defineOperation } from "./operation.ts";

export const policyAccept = defineOperation({
  name: "policy_accept",
  description: "Put the config, the policy and the guides in force, exactly as they are on disk.",
  caller: "operator",
  input: z.strictObject({}),
  output: z.object({ accepted: z.array(z.string()) }),
  run: async ({ store, place }, caller) => ({
    accepted: await acceptFiles(store, caller, [...readProposed(place.root), ...readProposedGuides(place.root)]),
  }),
});

export const policyShow = defineOperation({
  name: "policy_show",
  description: "Show the config and the policy that are in force.",
  caller: "agent",
  input: z.strictObject({}),
  output: z.object({ config: z.unknown(), policy: z.unknown(), unaccepted: z.array(z.string()) }),
  run: async ({ config, policy, unaccepted }) => ({ config, policy, unaccepted }),
});
