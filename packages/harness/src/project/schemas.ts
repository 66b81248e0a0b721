import { gateSchema } from "@belay/gate";
import { ingestSchema } from "@belay/ingest/schema";
import { memorySchema } from "@belay/memory";
import { reviewSchema } from "@belay/review/ledger";
import type { Schema } from "@belay/store";
import { counterweightSchema } from "../counterweight/records.ts";
import { deskSchema } from "../desk/schema.ts";
import { runSchema } from "../run/records.ts";
import { settingsSchema } from "./settings.ts";

/** Every part of a project's store. Each hook loads these, so a schema's module must import nothing heavy. */
export const projectSchemas: readonly Schema[] = [
  settingsSchema,
  memorySchema,
  gateSchema,
  ingestSchema,
  reviewSchema,
  deskSchema,
  runSchema,
  counterweightSchema,
];
