import { type Actor, BelayError } from "@belay/contracts";
import type { NewEpisode } from "@belay/memory";
import type { Project } from "../project/project.ts";
import { findImports } from "./find-imports.ts";
import { filesAt } from "./readers/files.ts";
import { readJsonl } from "./readers/jsonl.ts";
import { readMcpMemory } from "./readers/mcp-memory.ts";
import { readTranscripts } from "./readers/transcripts.ts";
import type { ImportReport, ImportSource } from "./sources.ts";
import { takeEpisodes } from "./take-episodes.ts";

async function pathsFor(project: Project, from: ImportSource): Promise<string[]> {
  const found = (await findImports(project.place.root, project)).find((each) => each.from === from);
  if (found) return found.paths;
  throw new BelayError("input", "nothing-to-import", `Nothing from ${from} was found for this project. Name its path.`);
}

async function* episodesAt(
  project: Project,
  caller: Actor,
  from: ImportSource,
  paths: string[],
): AsyncGenerator<NewEpisode> {
  const host = project.hosts.find(({ name }) => name === from);
  if (host)
    return yield* readTranscripts(
      project.store,
      paths.flatMap((path) => filesAt(path, [".jsonl"])),
      host,
      caller,
    );
  for (const path of paths) {
    if (from === "markdown") yield* (await import("./readers/markdown.ts")).readMarkdown(path, project.place.root);
    else if (from === "mcp-memory") yield* readMcpMemory(path);
    else if (from === "jsonl") yield* readJsonl(path);
    else throw new BelayError("input", "unknown-host", `This program cannot read the transcripts of ${from}.`);
  }
}

/** Imports all of a source, or none of it. With no path, it takes what `findImports` finds. */
export async function importFrom(
  project: Project,
  caller: Actor,
  from: ImportSource,
  path: string | undefined,
): Promise<ImportReport> {
  const paths = path === undefined ? await pathsFor(project, from) : [path];
  const [first = ""] = paths;
  if (from === "anneal") return (await import("./anneal/import.ts")).importAnneal(project, caller, first);
  if (from === "belay") return (await import("./archive/import.ts")).importArchive(project, caller, first);
  return { ...(await takeEpisodes(project, caller, episodesAt(project, caller, from, paths))), notes: [] };
}
