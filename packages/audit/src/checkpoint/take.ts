import type { Reader, Store } from "@belay/store";
import { logSize } from "../log.ts";
import { logBroken } from "../problem.ts";
import type { TreeHead } from "../tree/merkle.ts";
import { growTree, readHashes, withSoundTree } from "../tree/nodes.ts";
import { consistencySpans, inclusionSpans, verifyConsistency, verifyInclusion } from "../tree/proofs.ts";
import { type Checkpoint, parseCheckpoint, signCheckpoint } from "./checkpoint.ts";
import type { Signer } from "./note.ts";

export interface CheckpointOptions {
  signer: Signer;
  /** The last checkpoint that was signed. None is signed unless the log extends it. */
  previous?: string | undefined;
  /** How long to spend on entries that the tree does not cover yet. Past that, it signs as many as it has reached. */
  budgetMs?: number | undefined;
}

export async function readTreeHead(reader: Reader, size: number): Promise<TreeHead> {
  const [root] = await readHashes(reader, [{ start: 0, end: size }]);
  return { size, root: root as string };
}

/** Refuses a tree that does not start with `older`. */
export async function requireExtension(reader: Reader, older: TreeHead, newer: TreeHead): Promise<void> {
  if (older.size === 0) return;
  if (newer.size < older.size) throw logBroken(`The log ends at entry ${newer.size}, but ${older.size} were signed.`);
  // The stored tree outlives a rewrite of the entries beneath it. The last signed entry, chained to them all, does not.
  const last = older.size - 1;
  const [leaf, ...path] = await readHashes(reader, [
    { start: last, end: older.size },
    ...inclusionSpans(last, older.size),
  ]);
  const growth = await readHashes(reader, consistencySpans(older.size, newer.size));
  if (!verifyInclusion(leaf as string, last, path, older) || !verifyConsistency(older, newer, growth)) {
    throw logBroken(`The log no longer extends its checkpoint at entry ${older.size}.`);
  }
}

/** Signs the log as it stands. The work grows with what was written since the last time, and not with the log. */
export async function takeCheckpoint(
  store: Store,
  { signer, previous, budgetMs }: CheckpointOptions,
): Promise<Checkpoint> {
  const older = previous === undefined ? undefined : parseCheckpoint(previous);
  const take = async (): Promise<Checkpoint> => {
    const size = await logSize(store);
    const reached = await growTree(store, size, budgetMs);
    if (older && reached < older.size && older.size <= size) return older;
    const head = await readTreeHead(store, reached);
    if (older) await requireExtension(store, older, head);
    return signCheckpoint(head, signer);
  };
  return budgetMs === undefined ? withSoundTree(store, take) : take();
}
