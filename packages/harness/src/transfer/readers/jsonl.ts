import { parseInput } from "@belay/contracts";
import { EPISODE_TYPES, type NewEpisode, newEpisode } from "@belay/memory";
import { z } from "zod";
import { readJsonLines } from "../../json-lines.ts";
import { isoTime } from "./time.ts";

/** Tools that export rows write a missing value as null, or as nothing. */
function optional<T extends z.ZodType>(schema: T): z.ZodType<z.output<T> | undefined> {
  return z.preprocess((value) => (value === null || value === "" ? undefined : value), schema.optional()).optional();
}

const label = optional(
  z.preprocess((value) => (Number.isSafeInteger(value) ? String(value) : value), newEpisode.shape.ref),
);

/** Other fields are passed over. So a line cannot state its own basis. */
const lineSchema = z.object({
  content: newEpisode.shape.content,
  type: optional(z.string().trim().toLowerCase().pipe(z.enum(EPISODE_TYPES))),
  at: optional(isoTime),
  session: label,
  author: label,
  ref: label,
});

export async function* readJsonl(path: string): AsyncGenerator<NewEpisode> {
  for await (const { value, where } of readJsonLines(path)) yield parseInput(lineSchema, value, where);
}
