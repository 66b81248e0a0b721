import { BelayError } from "@belay/contracts";
import type { Store } from "@belay/store";
import { hashOf } from "../entry.ts";
import { readEntry } from "../log.ts";
import { logBroken } from "../problem.ts";
import type { Proof } from "../shapes.ts";
import { growTree, readHashes, withSoundTree } from "../tree/nodes.ts";
import { inclusionSpans, verifyInclusion } from "../tree/proofs.ts";
import { parseCheckpoint } from "./checkpoint.ts";

/** Proof that entry `seq` is among those that `checkpoint` signs. Of the others it holds nothing but hashes. */
export async function proveEntry(store: Store, seq: number, checkpoint: string): Promise<Proof> {
  const tree = parseCheckpoint(checkpoint);
  if (!Number.isInteger(seq) || seq < 1 || seq > tree.size) {
    throw new BelayError("input", "not-found", `There is no entry ${seq}: the checkpoint covers 1 to ${tree.size}.`);
  }
  const entry = await readEntry(store, seq);
  if (!entry || entry.hash !== hashOf(entry)) throw logBroken(`Entry ${seq} is missing, or was changed.`);
  return withSoundTree(store, async () => {
    await growTree(store, tree.size);
    const path = await readHashes(store, inclusionSpans(seq - 1, tree.size));
    if (!verifyInclusion(entry.hash, seq - 1, path, tree)) throw logBroken("The log does not match the checkpoint.");
    return { entry, path, checkpoint };
  });
}
