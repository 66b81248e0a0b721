import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { BelayError } from "@belay/contracts";
import type { Reader, Store } from "@belay/store";
import { parseCheckpoint, signCheckpoint } from "../checkpoint/checkpoint.ts";
import type { Signer } from "../checkpoint/note.ts";
import { readTreeHead, requireExtension, takeCheckpoint } from "../checkpoint/take.ts";
import { type Entry, FORMAT_VERSION, NO_PREVIOUS } from "../entry.ts";
import { logPages, readEntry } from "../log.ts";
import { logBroken } from "../problem.ts";
import type { Manifest, Segment } from "../shapes.ts";
import type { TreeHead } from "../tree/merkle.ts";
import { checkLink, type Link } from "../verify/chain.ts";
import { hasManifest, MANIFEST_FILE, readManifest } from "./manifest.ts";
import { hashFile, writeSegment } from "./segment.ts";

const DAY_MS = 86_400_000;

export interface ExportOptions {
  folder: string;
  signer: Signer;
  /** The last checkpoint that was signed. Nothing is exported unless the log extends it. */
  previous?: string | undefined;
  /** Export no further than this entry. */
  size?: number | undefined;
  /** Told of the last entry that has been written. */
  onProgress?: ((seq: number) => void) | undefined;
}

/** The Monday of an instant's week in UTC, and the Monday after it, as dates. */
function weekOf(at: string): { start: string; end: string } {
  const startMs = Date.parse(at) - ((new Date(at).getUTCDay() + 6) % 7) * DAY_MS;
  const date = (ms: number): string => new Date(ms).toISOString().slice(0, 10);
  return { start: date(startMs), end: date(startMs + 7 * DAY_MS) };
}

function requireLink(last: Link, entry: Entry): void {
  const problem = checkLink(last, entry);
  if (problem) throw logBroken(problem.message);
}

/** Writes the entries after entry `after`, until one of a later week. One from a clock that went back stays in. */
async function exportWeek(
  reader: Reader,
  after: number,
  through: number,
  { folder, onProgress }: ExportOptions,
): Promise<Segment> {
  let last: Link = (await readEntry(reader, after)) ?? { seq: 0, hash: NO_PREVIOUS };
  const first = await readEntry(reader, after + 1);
  if (!first) throw logBroken(`Entry ${after + 1} is missing.`);
  requireLink(last, first);
  const week = weekOf(first.at);
  async function* pages(): AsyncGenerator<Entry[]> {
    for await (const page of logPages(reader, { after, through })) {
      const next = page.findIndex(({ at }) => at >= week.end);
      const entries = next < 0 ? page : page.slice(0, next);
      for (const entry of entries) {
        requireLink(last, entry);
        last = entry;
      }
      yield entries;
      onProgress?.(last.seq);
      if (next >= 0) return;
    }
  }
  // Two exports that race may end at different entries, and so must never share a name.
  const file = `${week.start}_${String(first.seq).padStart(10, "0")}_${through}.jsonl.gz`;
  await writeSegment(join(folder, file), pages());
  return { file, first: first.seq, last: last.seq, sha256: await hashFile(join(folder, file)) };
}

/** The segments that the folder has already, once it is sure that they are the start of this log. */
async function readExported(reader: Reader, folder: string, head: TreeHead): Promise<Segment[]> {
  if (!hasManifest(folder)) return [];
  const { checkpoint, segments } = readManifest(folder);
  try {
    await requireExtension(reader, parseCheckpoint(checkpoint), head);
  } catch (cause) {
    if ((cause as BelayError).code !== "log-broken") throw cause;
    const message = `${folder} holds an export that this log does not extend. It is left as it is: name another folder.`;
    throw new BelayError("failed", "export-differs", message, { cause });
  }
  return segments;
}

/**
 * Adds the entries that `folder` lacks, as segments that never span two weeks and never change.
 * The manifest is replaced last, so after a crash the folder still holds the export as it was.
 */
export async function exportLog(store: Store, options: ExportOptions): Promise<{ manifest: Manifest; added: number }> {
  const { folder, signer, previous } = options;
  const current = await takeCheckpoint(store, { signer, previous });
  const head = await readTreeHead(store, Math.min(options.size ?? current.size, current.size));
  await requireExtension(store, head, current);
  const segments = await readExported(store, folder, head);
  const exported = (): number => segments.at(-1)?.last ?? 0;
  const added = head.size - exported();
  mkdirSync(folder, { recursive: true });
  while (exported() < head.size) segments.push(await exportWeek(store, exported(), head.size, options));
  const checkpoint = signCheckpoint(head, signer).note;
  const manifest: Manifest = { version: FORMAT_VERSION, key: signer.key, checkpoint, segments };
  const temporary = join(folder, `${MANIFEST_FILE}.${process.pid}.tmp`);
  writeFileSync(temporary, `${JSON.stringify(manifest, null, 2)}\n`, { flush: true });
  renameSync(temporary, join(folder, MANIFEST_FILE));
  return { manifest, added };
}
