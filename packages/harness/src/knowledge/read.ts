import type { Actor } from "@belay/contracts";
import { interleave, type Knowledge, noteAsk, readHead, type Sensitivity, searchGraph } from "@belay/ingest/graph";
import type { Reader } from "@belay/store";
import type { Project } from "../project/project.ts";
import { followEdits } from "./folder.ts";

const DEFAULT_LIMIT = 10;

/** The most sensitive knowledge that a caller may read. */
export function clearanceOf({ clearance, config }: Project, { kind }: Pick<Actor, "kind">): Sensitivity {
  return clearance ?? (kind === "operator" ? "restricted" : (config.knowledge?.agentClearance ?? "internal"));
}

/** Reads the graph as a caller may see it. An edit that cannot be followed shows in the inbox, and stops no reading. */
export async function readGraph<T>(
  project: Project,
  caller: Actor,
  read: (reader: Reader, clearance: Sensitivity) => Promise<T>,
): Promise<T> {
  await followEdits(project).catch(() => {});
  return project.store.snapshot((reader) => read(reader, clearanceOf(project, caller)));
}

/** Puts passages and entities beside the memories that a search found, and counts the search as demand. */
export async function withKnowledge<Memory extends { content: string }>(
  project: Project,
  caller: Actor,
  { query, ...options }: { query: string } & NonNullable<Parameters<typeof searchGraph>[3]>,
  memories: Memory[],
): Promise<(Memory | Knowledge)[]> {
  await followEdits(project).catch(() => {});
  // A project that ingests nothing keeps no record of its searches.
  if ((await readHead(project.store)).generation === 0) return memories;
  const clearance = clearanceOf(project, caller);
  const knowledge = await project.store.snapshot((reader) => searchGraph(reader, clearance, query, options));
  const results = interleave<Memory | Knowledge>(query, memories, knowledge);
  const contents = results.map(({ content }) => content);
  await noteAsk(project.store, caller, query, contents).catch(() => {});
  return results.slice(0, Math.max(options.limit ?? DEFAULT_LIMIT, memories.length));
}
