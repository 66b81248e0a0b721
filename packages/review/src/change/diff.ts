import type { DiffLine } from "./change.ts";
import type { Repository } from "./repository.ts";

/** How one file differs between two trees. It holds none of the file's text. */
export interface Entry {
  path: string;
  oldPath: string;
  /** Git's letter for it, such as `A` or `R`. */
  letter: string;
  /** Whether its content is as it was, as after a plain rename. */
  sameContent: boolean;
  /** Where it is a submodule, the commit that it now points to. */
  submodule: string | undefined;
  /** Undefined when git will not compare it line by line. */
  hunks: Hunk[] | undefined;
}

interface Hunk {
  oldStart: number;
  newStart: number;
  signs: DiffLine["sign"][];
}

const RAW_ENTRY = /:\d+ (\d+) (\w+) (\w+) (?:R\d+\0([^\0]+)|([A-Z]))\0([^\0]+)/g;
const SUBMODULE_MODE = "160000";
const CONTEXT_LINES = 8;

export async function diffTrees(repository: Repository, from: string, to: string): Promise<Entry[]> {
  const compare = (...flags: string[]): Promise<string> =>
    repository.git(["diff-tree", "-r", "-M", ...flags, from, to]);
  const [raw, patch] = await Promise.all([compare("-z"), compare("-p", "--full-index", `-U${CONTEXT_LINES}`)]);
  const hunks = hunksByBlobs(patch);
  return [...raw.matchAll(RAW_ENTRY)].map(([, mode, oldId, newId, oldPath, letter = "R", path = ""]) => ({
    path,
    oldPath: oldPath ?? path,
    letter,
    sameContent: oldId === newId,
    submodule: mode === SUBMODULE_MODE ? newId : undefined,
    hunks: hunks.get(`${oldId}..${newId}`),
  }));
}

/** A patch's hunks under `OLD..NEW`, the ids of the blobs that they join. Paths are quoted in a patch, and ids are not. */
function hunksByBlobs(patch: string): Map<string, Hunk[]> {
  const found = new Map<string, Hunk[]>();
  for (const section of `\n${patch}`.split("\ndiff --git ")) {
    const [header = "", ...bodies] = section.split("\n@@ ");
    const ids = /\nindex (\w+\.\.\w+)/.exec(header)?.[1];
    if (ids && !header.includes("\nBinary files ")) found.set(ids, bodies.map(toHunk));
  }
  return found;
}

function toHunk(body: string): Hunk {
  const [header = "", ...lines] = body.split("\n");
  const [, oldStart, newStart] = /^-(\d+)\S* \+(\d+)/.exec(header) ?? [];
  const signs = lines.map((line) => line[0] ?? " ").filter((sign) => sign !== "\\") as Hunk["signs"];
  return { oldStart: Number(oldStart), newStart: Math.max(1, Number(newStart)), signs };
}

/** Fills hunks from the scrubbed files. Scrubbing a patch instead would miss a key whose first line is outside the hunk. */
export function fillHunks(hunks: readonly Hunk[], before: readonly string[], after: readonly string[]): DiffLine[] {
  return hunks.flatMap(({ oldStart, newStart, signs }) => {
    let [oldLine, newLine] = [oldStart, newStart];
    return signs.map((sign) => {
      const filled = { sign, line: newLine, text: (sign === "-" ? before[oldLine - 1] : after[newLine - 1]) ?? "" };
      if (sign !== "+") oldLine++;
      if (sign !== "-") newLine++;
      return filled;
    });
  });
}
