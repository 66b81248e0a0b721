import { parseInput } from "@belay/contracts";
import { EPISODE_TYPES } from "@belay/memory";
import { z } from "zod";
import { parseTime } from "../readers/time.ts";
import { readRawStore } from "./files.ts";

const words = z.string().trim().min(1);
/** anneal-memory stores any string as a time, so one that cannot be read counts as unknown. */
const time = z
  .string()
  .nullish()
  .transform((text) => parseTime(text ?? ""));
const list = <T extends z.ZodType>(item: T): z.ZodDefault<z.ZodArray<T>> => z.array(item).default([]);

const spore = z.object({
  type: z.enum(["task", "question", "thought"]),
  text: words,
  created: time,
  seen: time,
  next: time,
  notes: list(z.string()),
  resolution: z.object({ kind: z.string(), at: time }).nullish(),
});

const storeSchema = z.object({
  episodes: z.array(
    z.object({
      id: words.max(200),
      timestamp: time,
      type: z.enum(EPISODE_TYPES),
      content: words,
      source: z.string().max(1_000).nullish(),
      session_id: z.coerce.number().nullish().catch(null),
    }),
  ),
  wraps: list(z.object({ id: z.int() })),
  associations: list(
    z.object({
      episode_a: words,
      episode_b: words,
      strength: z.number().min(0).max(10),
      affective_tag: z.string().nullish(),
    }),
  ),
  continuity: z.string().nullish(),
  schema: z.array(z.object({ heading: words, role: words })).default([{ heading: "Patterns", role: "graduating" }]),
  crystals: list(
    z.object({ name: words, level: z.int(), explanation: words, evidence: list(z.string()), last_activated_on: time }),
  ),
  spores: list(spore),
  resolved: list(spore),
});

export type AnnealStore = z.output<typeof storeSchema>;

/** A whole store, checked before any of it is imported. */
export function readAnnealStore(path: string): AnnealStore {
  return parseInput(storeSchema, readRawStore(path), `The anneal-memory store ${path}`);
}
