import { join } from "node:path";
import { BelayError, parseInput } from "@belay/contracts";
import type { RecordKind, Row } from "@belay/store";
import { z } from "zod";
import { readYaml } from "../../files.ts";
import { readJsonLines } from "../../json-lines.ts";

export const FORMAT = 1;
/** What an export's folder holds. The manifest is written last, so a folder without one is no export. */
export const PARTS = { records: "records", audit: "audit", facts: "operator.md", manifest: "belay.json" } as const;

const PAGE_SIZE = 1_000;

const manifestSchema = z.object({
  format: z.int(),
  project: z.string().regex(/^[\w-]+$/),
  exportedAt: z.string(),
  kinds: z.record(z.string(), z.object({ version: z.int(), records: z.int() })),
});
export type Manifest = z.output<typeof manifestSchema>;

export function recordsFile(folder: string, kind: RecordKind): string {
  return join(folder, PARTS.records, `${kind.name}.jsonl`);
}

/** An export that holds something unknown to this version is refused, since part of it would be lost. */
export function readManifest(folder: string, kinds: readonly RecordKind[]): Manifest {
  const path = join(folder, PARTS.manifest);
  const manifest = parseInput(manifestSchema, readYaml(path), path);
  const isKnown = ([name, { version }]: [string, { version: number }]): boolean =>
    kinds.some((kind) => kind.name === name && kind.version === version);
  if (manifest.format === FORMAT && Object.entries(manifest.kinds).every(isKnown)) return manifest;
  throw new BelayError(
    "input",
    "export-version",
    `${folder} was written by another version of Belay. Import it with that one.`,
  );
}

function rowSchema(kind: RecordKind): z.ZodType<Row> {
  const cell = z.union([z.string(), z.number(), z.null()]).default(null);
  const fields = Object.fromEntries(Object.keys(kind.fields).map((name) => [name, cell]));
  return z.strictObject({ ...fields, id: z.string(), salt: z.string() });
}

/** A kind's records, a page at a time. A bad line is named, and so is a file that has been cut short. */
export async function* readRecords(folder: string, manifest: Manifest, kind: RecordKind): AsyncGenerator<Row[]> {
  const expected = manifest.kinds[kind.name]?.records;
  if (expected === undefined) return;
  const [path, schema] = [recordsFile(folder, kind), rowSchema(kind)];
  let page: Row[] = [];
  let count = 0;
  for await (const { value, where } of readJsonLines(path)) {
    page.push(parseInput(schema, value, where));
    if (++count % PAGE_SIZE > 0) continue;
    yield page;
    page = [];
  }
  if (count !== expected) {
    throw new BelayError("input", "export-invalid", `${path} has ${count} records, and the manifest says ${expected}.`);
  }
  yield page;
}
