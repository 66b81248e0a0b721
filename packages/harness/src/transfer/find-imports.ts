import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Surroundings } from "../project/project.ts";
import type { ImportSource } from "./sources.ts";

/** Earlier memory that is on this machine, and that `belay import --from SOURCE` takes when it is given no path. */
export interface FoundImport {
  from: ImportSource;
  paths: string[];
}

/** Looks only in the places where each tool keeps its files by default. It changes nothing. */
export async function findImports(root: string, { env, hosts }: Surroundings): Promise<FoundImport[]> {
  const present = (...paths: (string | undefined)[]): string[] =>
    [...new Set(paths)].filter((path): path is string => !!path && existsSync(path));
  const transcripts = await Promise.all(
    hosts.map(async (host) => ({ from: host.name as ImportSource, paths: await host.findTranscripts({ root, env }) })),
  );
  const hostNotes = transcripts.flatMap(({ paths }) => paths.map((path) => join(dirname(path), "memory/MEMORY.md")));
  const annealHome = env.HOME && join(env.HOME, ".anneal-memory/memory.db");
  const found: FoundImport[] = [
    { from: "anneal", paths: present(join(root, ".levain/memory.db"), env.ANNEAL_MEMORY_DB, annealHome).slice(0, 1) },
    { from: "mcp-memory", paths: present(env.MEMORY_FILE_PATH, join(root, "memory.jsonl")) },
    {
      from: "markdown",
      paths: [
        ...present(join(root, "MEMORY.md"), join(root, "NOTES.md"), join(root, "memory-bank")),
        ...present(...hostNotes).map((file) => dirname(file)),
      ],
    },
    ...transcripts,
  ];
  return found.filter(({ paths }) => paths.length > 0);
}
