import { z } from "zod";
import { IMPORT_SOURCES } from "../transfer/sources.ts";
import { defineOperation } from "./operation.ts";

export const importMemory = defineOperation({
  name: "import",
  description: "Bring in memory from a file, another tool or an export. All of it comes in, or none.",
  caller: "agent",
  local: true,
  input: z.strictObject({ from: z.enum(IMPORT_SOURCES), path: z.string().min(1).optional() }),
  output: z.object({ episodes: z.int(), duplicates: z.int(), notes: z.array(z.string()) }),
  run: async (project, caller, { from, path }) =>
    (await import("../transfer/import.ts")).importFrom(project, caller, from, path),
});

export const exportMemory = defineOperation({
  name: "export",
  description: "Write every record and the audit log to a folder. Vaulted values stay encrypted.",
  caller: "operator",
  local: true,
  input: z.strictObject({ folder: z.string().min(1) }),
  output: z.object({ folder: z.string(), episodes: z.int(), records: z.int(), entries: z.int() }),
  run: async (project, caller, { folder }) =>
    (await import("../transfer/archive/write.ts")).exportProject(project, caller, folder),
});

export const backup = defineOperation({
  name: "backup",
  description: "Copy the store as of one moment, while others write, and name the keys that a restore needs.",
  caller: "operator",
  local: true,
  input: z.strictObject({ folder: z.string().min(1) }),
  output: z.object({ folder: z.string(), restoreTo: z.string(), keys: z.array(z.string()) }),
  run: async (project, _, { folder }) => (await import("../transfer/backup.ts")).backUp(project, folder),
});
