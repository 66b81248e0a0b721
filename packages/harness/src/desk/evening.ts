import { statSync } from "node:fs";
import { basename, join } from "node:path";
import { git } from "@belay/gate";
import { countUnwrapped, liveEpisodes } from "@belay/memory";
import { terms } from "@belay/text";
import type { Project } from "../project/project.ts";

const MAX_COMMITS = 500;
const MAX_EPISODES = 2_000;

/** A commit, or a file that is changed and not committed. */
export interface Work {
  commit?: string | undefined;
  summary: string;
  files: string[];
}

export interface Sweep {
  work: Work[];
  /** The work that no episode of the period tells of. */
  uncaptured: Work[];
  unwrapped: number;
}

/** An episode captures work if it names the commit or one of the files, or shares two terms with the commit's subject. */
export function findUncaptured(work: readonly Work[], contents: readonly string[]): Work[] {
  const told = contents.map((content) => ({ content, terms: new Set(terms(content)) }));
  return work.filter(({ commit, summary, files }) => {
    const names = [...(commit ? [commit] : []), ...files.map((file) => basename(file))];
    const subject = commit ? [...new Set(terms(summary))] : [];
    return !told.some(
      (episode) =>
        names.some((name) => episode.content.includes(name)) ||
        subject.filter((term) => episode.terms.has(term)).length >= 2,
    );
  });
}

async function readWork({ worktree, place }: Project, since: number): Promise<Work[]> {
  if (!place.gitDir) return [];
  const period = [`--since=${new Date(since).toISOString()}`, `--max-count=${MAX_COMMITS}`];
  const log = await git(worktree, place.root, [
    "log",
    "--branches",
    "--no-merges",
    ...period,
    "-z",
    "--name-only",
    "--format=%x01%h %s",
  ]);
  const commits = log
    .split("\u0001")
    .slice(1)
    .map((entry): Work => {
      const [heading = "", ...files] = entry.split(/\0\n?/).filter(Boolean);
      return { commit: heading.split(" ")[0], summary: heading.replace(/^\S+ /, ""), files };
    });
  const status = await git(worktree, place.root, [
    "--no-optional-locks",
    "status",
    "--porcelain",
    "-z",
    "--no-renames",
  ]);
  const touched = (file: string): boolean =>
    (statSync(join(place.root, file), { throwIfNoEntry: false })?.mtimeMs ?? since) >= since;
  const loose = status
    .split("\0")
    .filter(Boolean)
    .map((line) => line.slice(3))
    .filter(touched);
  return [...commits, ...loose.map((file) => ({ summary: `${file}, not committed`, files: [file] }))];
}

/** What really changed, from git, beside what was captured. */
export async function sweep(project: Project, since: number): Promise<Sweep> {
  const { store } = project;
  const work = await readWork(project, since);
  const latest = await liveEpisodes(store)
    .select(["content", "at"])
    .orderBy("seq", "desc")
    .limit(MAX_EPISODES)
    .execute();
  const contents = latest.filter(({ at }) => at >= since).map(({ content }) => content);
  return { work, uncaptured: findUncaptured(work, contents), unwrapped: await countUnwrapped(store) };
}
