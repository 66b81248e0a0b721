import { revealVaulted } from "@belay/store";
import { z } from "zod";
import { defineOperation } from "./operation.ts";

export const reveal = defineOperation({
  name: "reveal",
  description: "Show the value behind a vault token. The audit log notes who looked.",
  caller: "operator",
  local: true,
  input: z.strictObject({ token: z.string().trim().min(1).max(200) }),
  output: z.object({ value: z.string() }),
  run: async ({ store }, caller, { token }) => ({ value: await revealVaulted(store, caller, token) }),
});
