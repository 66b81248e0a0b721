import { existsSync } from "node:fs";
import { join } from "node:path";
import { toFault } from "@belay/contracts";
import type { Trust } from "../checkpoint/checkpoint.ts";
import type { Entry } from "../entry.ts";
import type { Verification } from "../problem.ts";
import type { Segment } from "../shapes.ts";
import { ChainCheck } from "../verify/chain.ts";
import { readManifest } from "./manifest.ts";
import { hashFile, readSegment } from "./segment.ts";

/** The entries that can be read from a segment. Whatever is wrong with the file goes to `chain`. */
async function* checkSegment(folder: string, segment: Segment, chain: ChainCheck): AsyncGenerator<Entry[]> {
  const { file, first, last, sha256 } = segment;
  const path = join(folder, file);
  const damaged = (how: string, seq = first, through = last): void =>
    chain.report({ code: "segment-damaged", seq, through, message: `The segment ${file} ${how}.` });
  if (!existsSync(path)) return damaged("is missing");
  if ((await hashFile(path)) !== sha256) damaged("is not the file that the manifest lists");
  let count = 0;
  try {
    for await (const lines of readSegment(path)) {
      for (const entry of lines) {
        count += 1;
        if (entry) chain.add(entry);
        else damaged(`has no entry on line ${count}`, first + count - 1, first + count - 1);
      }
      yield lines.filter((entry) => entry !== undefined);
    }
  } catch (thrown) {
    return damaged(`cannot be unpacked: ${toFault(thrown).message}`);
  }
  if (count !== last - first + 1) damaged(`has ${count} lines, where the manifest lists entries ${first} to ${last}`);
}

/** Verifies an export, and hands its entries to `keep` as it goes. They are sound only if the result is `ok`. */
export async function readExport(
  folder: string,
  { checkpoints = [], keys = [] }: Trust,
  keep?: (entries: Entry[]) => Promise<void>,
): Promise<Verification> {
  const manifest = readManifest(folder);
  const chain = new ChainCheck({
    checkpoints: [manifest.checkpoint, ...checkpoints],
    keys: keys.length > 0 ? keys : [manifest.key],
  });
  for (const segment of manifest.segments) {
    for await (const entries of checkSegment(folder, segment, chain)) await keep?.(entries);
  }
  const { ok, checkpointed, entries } = chain.finish();
  if (ok && checkpointed < entries) {
    const message = `The export goes on after entry ${checkpointed}, where its checkpoint ends.`;
    chain.report({ code: "segment-damaged", seq: checkpointed + 1, through: entries, message });
  }
  return chain.finish();
}

/**
 * Verifies an export, with no database. Whoever made the folder chose the key in its manifest, so bring `keys` or
 * `checkpoints` that reached you another way: without them, this shows only that the folder agrees with itself.
 */
export function verifyExport(folder: string, trust: Trust = {}): Promise<Verification> {
  return readExport(folder, trust);
}
