import type { Reader } from "@belay/store";
import { counted } from "@belay/text";
import { type Check, type CheckRun, checkRuns, runOnTree } from "./check-runs.ts";
import { doneScriptDigest } from "./done-script.ts";
import type { Work } from "./work.ts";

/** The ways in which a turn has made a pass worth less. */
export interface Weakening {
  scriptChanged: boolean;
  /** A sentence on the tests that are newly skipped, if there are any. */
  skips: string | undefined;
}

/** The run from before this turn: that on its first tree, or else the last to pass. */
async function earlierRun(reader: Reader, check: Check, work: Work, run: CheckRun): Promise<CheckRun | undefined> {
  const onFirstTree = await runOnTree(reader, check, work.turnTree ?? work.startTree);
  if (typeof onFirstTree?.skipped === "number") return onFirstTree;
  return reader
    .from(checkRuns)
    .selectAll()
    .where("worktree", "=", run.worktree)
    .where("state", "=", "passed")
    .where("startedAt", "<", run.startedAt)
    .orderBy("startedAt", "desc")
    .limit(1)
    .executeTakeFirst();
}

async function describeSkips(reader: Reader, check: Check, work: Work, run: CheckRun): Promise<string | undefined> {
  if (!run.skipped) return undefined;
  const before = (await earlierRun(reader, check, work, run))?.skipped ?? undefined;
  if (before !== undefined && run.skipped <= before) return undefined;
  const since = before === undefined ? "and there is no earlier run to compare" : `up from ${before}`;
  return `it skipped ${counted(run.skipped, "test")}, ${since}`;
}

export async function findWeakening(reader: Reader, check: Check, work: Work, run: CheckRun): Promise<Weakening> {
  return {
    scriptChanged: work.script !== null && work.script !== doneScriptDigest(check.command, check.worktree.root),
    skips: await describeSkips(reader, check, work, run),
  };
}

/** What the person is told, if there is anything. */
export function describeWeakening(command: string, { scriptChanged, skips }: Weakening): string | undefined {
  const doubts = [scriptChanged && "the agent changed the script behind it", skips].filter(Boolean);
  return doubts.length > 0 ? `unverified: \`${command}\` passes, but ${doubts.join("; ")}.` : undefined;
}
