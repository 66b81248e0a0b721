import { existsSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

/** The path of a public data set's file, in the folder that `BELAY_DATA` names. */
export function dataPath(name: string): string {
  const folder = process.env.BELAY_DATA;
  if (!folder) throw new Error(`Set BELAY_DATA to the folder that holds ${name}.`);
  const path = resolve(folder, name);
  if (!existsSync(path)) throw new Error(`${path} is not there. docs/performance.md says where the data comes from.`);
  return path;
}

let scratchRoot: string | undefined;

/** An empty folder that is removed when the run ends. */
export function scratch(): string {
  if (!scratchRoot) {
    const root = realpathSync(mkdtempSync(join(tmpdir(), "belay-bench-")));
    process.on("exit", () => rmSync(root, { recursive: true, force: true }));
    scratchRoot = root;
  }
  return mkdtempSync(join(scratchRoot, "run-"));
}

/** A size, scaled by `BELAY_BENCH_SCALE`: 0.1 makes a quick trial. Put the result in the measure's name. */
export function sized(full: number): number {
  return Math.ceil(full * Number(process.env.BELAY_BENCH_SCALE ?? 1));
}
