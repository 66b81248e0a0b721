import { parseInput } from "@belay/contracts";
import type { NewEpisode } from "@belay/memory";
import { z } from "zod";
import { readJsonLines } from "../../json-lines.ts";
import { inPieces } from "./pieces.ts";

const name = z.string().trim().min(1).max(1_000);

const lineSchema = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("entity"),
    name,
    entityType: z.string().default(""),
    observations: z.array(z.string()).default([]),
  }),
  z.object({ type: z.literal("relation"), from: name, to: name, relationType: name }),
]);

/** Each stands alone, as an episode must: an observation names its entity. */
function sentencesOf(line: z.output<typeof lineSchema>): string[] {
  if (line.type === "relation") return [`${line.from} ${line.relationType.replaceAll("_", " ")} ${line.to}`];
  const subject = line.entityType ? `${line.name} (${line.entityType})` : line.name;
  const observed = line.observations.flatMap(inPieces).map((observation) => `${subject}: ${observation}`);
  return observed.length > 0 ? observed : [subject];
}

/** The knowledge graph of the MCP reference memory server: an episode for each observation and each relation. */
export async function* readMcpMemory(path: string): AsyncGenerator<NewEpisode> {
  for await (const { value, where } of readJsonLines(path)) {
    for (const content of sentencesOf(parseInput(lineSchema, value, where))) yield { content, type: "context" };
  }
}
