import { SENSITIVITIES } from "@belay/ingest/graph";
import { z } from "zod";
import { createToken, revokeToken, TOKEN_ROLES, tokens } from "../team/tokens.ts";
import { defineOperation } from "./operation.ts";

const token = z.object({
  id: z.string(),
  person: z.string(),
  role: z.enum(TOKEN_ROLES),
  clearance: z.string(),
  revokedAt: z.number().nullable(),
});

// These are local, so that one token can never mint another under someone else's name.
export const tokenCreate = defineOperation({
  name: "token_create",
  description: "Make a token for the daemon. It is shown once.",
  caller: "operator",
  local: true,
  input: z.strictObject({
    person: z.string().trim().min(1).max(100),
    role: z.enum(TOKEN_ROLES).default("agent"),
    clearance: z.enum(SENSITIVITIES).default("internal"),
  }),
  output: z.object({ id: z.string(), token: z.string() }),
  run: ({ store }, caller, grant) => createToken(store, caller, grant),
});

export const tokenList = defineOperation({
  name: "token_list",
  description: "List the daemon's tokens.",
  caller: "operator",
  input: z.strictObject({}),
  output: z.object({ tokens: z.array(token) }),
  run: async ({ store }) => ({
    tokens: z.array(token).parse(await store.from(tokens).selectAll().orderBy("createdAt").execute()),
  }),
});

export const tokenRevoke = defineOperation({
  name: "token_revoke",
  description: "End a token, at once and on every daemon.",
  caller: "operator",
  input: z.strictObject({ id: z.string().min(1).max(200) }),
  output: token,
  run: async ({ store }, caller, { id }) => token.parse(await revokeToken(store, caller, id)),
});
