import { counted } from "@belay/text";
import type { Outcome } from "./ask.ts";
import type { ChangedFile } from "./change/change.ts";
import { tidyPath } from "./change/path.ts";
import { isGeneral } from "./layers/layer.ts";
import type { Task } from "./layers/plan.ts";
import { lineagesOf } from "./merge/claim.ts";
import type { Coverage, Voice } from "./report.ts";

/** How many lineages must read each file, and which ones do not count because they wrote it. */
export interface Quorum {
  size: number;
  authors: readonly string[];
}

export function independentLineages(voices: readonly Voice[], { authors }: Quorum): string[] {
  return lineagesOf(voices).filter((lineage) => !authors.includes(lineage));
}

/** One reviewer's general review of one part of a file. It has no voice unless the reviewer says that it read it. */
interface Reading {
  reviewer: string;
  voice: Voice | undefined;
}

/** Who read each file. A reviewer has read one only if it answered for every part of it. */
export function measureCoverage(
  files: readonly ChangedFile[],
  tasks: readonly Task[],
  outcomes: readonly Outcome<{ read: string[] }>[],
  quorum: Quorum,
): Coverage[] {
  const readings = tasks.filter(isGeneral).flatMap((task) => {
    const outcome = outcomes.find((each) => each.task === task);
    const read = new Set(outcome?.answer?.read.flatMap((path) => [path, tidyPath(path)]));
    return task.question.paths.map((path) => ({
      path,
      reviewer: task.reviewer.name,
      voice: read.has(path) ? outcome?.call : undefined,
    }));
  });
  const byPath = Map.groupBy(readings, ({ path }) => path);
  return files.map((file) => coverageOf(file, byPath.get(file.path) ?? [], quorum));
}

function coverageOf(file: ChangedFile, readings: readonly Reading[], quorum: Quorum): Coverage {
  const byReviewer = [...Map.groupBy(readings, ({ reviewer }) => reviewer)];
  const whole = byReviewer.filter(([, parts]) => parts.every(({ voice }) => voice));
  // A seat whose lineage changed between two parts has given neither lineage the whole file.
  const steady = whole.flatMap(([, [first, ...rest]]) =>
    rest.every(({ voice }) => voice?.lineage === first?.voice?.lineage) ? (first?.voice ?? []) : [],
  );
  const count = independentLineages(steady, quorum).length;
  const known = { ...sizeOf(file), readBy: whole.map(([reviewer]) => reviewer) };
  if (count >= quorum.size) return { ...known, state: "read" };
  return { ...known, state: "unread", reason: file.unreadable ?? `${count} of ${counted(quorum.size, "lineage")}` };
}

export function skippedCoverage(file: ChangedFile): Coverage {
  return { ...sizeOf(file), state: "skipped", readBy: [] };
}

function sizeOf({ path, diff }: ChangedFile): Pick<Coverage, "path" | "changedLines"> {
  return { path, changedLines: diff.filter(({ sign }) => sign !== " ").length };
}
