import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TestProject } from "vitest/node";

declare module "vitest" {
  interface ProvidedContext {
    tarballs: string;
  }
}

/** Packs the built packages once, for all the tests. */
export default function pack(project: TestProject): () => void {
  const folder = mkdtempSync(join(tmpdir(), "belay-tarballs-"));
  execFileSync("pnpm", ["run", "tarballs:built", "--pack-destination", folder]);
  project.provide("tarballs", folder);
  return () => rmSync(folder, { recursive: true });
}
