import { BelayError, parseInput } from "@belay/contracts";
import { lineageOf } from "@belay/text";
import { z } from "zod";
import { tidyPath } from "../change/path.ts";
import type { Claim } from "./claim.ts";
import { readSarif } from "./sarif.ts";

const entries = z.array(
  z.object({
    id: z.union([z.string(), z.number()]),
    model: z.string(),
    lineage: z.string().trim().nullish(),
    text: z.string(),
    path: z.string().nullish(),
    line: z.coerce.number().int().nonnegative().nullish(),
  }),
);
type Entry = z.output<typeof entries>[number];

/** A claim from a file, under the id that the file gave it. */
export interface ListedClaim extends Claim {
  id: string | number;
}

/** Reads a SARIF log, or a list of `{id, model, lineage?, text, path?, line?}`. A fault names `subject`. */
export function readClaims(document: unknown, subject: string): ListedClaim[] {
  const listed = Array.isArray(document) ? parseInput(entries, document, subject) : fromSarif(document, subject);
  const seen = new Set<string | number>();
  for (const { id } of listed) {
    if (seen.has(id)) throw new BelayError("input", "duplicate-id", `${subject} has two findings with the id ${id}.`);
    seen.add(id);
  }
  return listed.map(toClaim);
}

/** A tool that names no model is a lineage of its own. */
function fromSarif(document: unknown, subject: string): Entry[] {
  return readSarif(document, `${subject}, which is not a list and so is read as SARIF,`).results.map((result) => {
    const { tool, model, lineage } = result;
    return { ...result, model: model ?? tool, lineage: lineage ?? (model ? undefined : (lineageOf(tool) ?? tool)) };
  });
}

function toClaim({ id, model, lineage, text, path, line }: Entry): ListedClaim {
  return {
    id,
    reviewer: model,
    lineage: lineage === "unknown" ? undefined : lineage || lineageOf(model),
    text,
    path: path ? tidyPath(path) : undefined,
    line: line || undefined,
  };
}
