import { openCheckpoints } from "../checkpoint/checkpoint.ts";
import { hashOf } from "../entry.ts";
import type { Verification } from "../problem.ts";
import type { Proof } from "../shapes.ts";
import { verifyInclusion } from "../tree/proofs.ts";

/** Checks that a proof's entry is in a log that one of `keys` signed. */
export function verifyProof({ entry, path, checkpoint }: Proof, keys: readonly string[]): Verification {
  const { trusted, problems } = openCheckpoints({ checkpoints: [checkpoint], keys });
  const [tree] = trusted;
  const { seq, hash } = entry;
  if (tree && (hash !== hashOf(entry) || !verifyInclusion(hash, seq - 1, path, tree))) {
    problems.push({
      code: "proof-wrong",
      seq,
      message: `The proof does not lead from entry ${seq} to the signed root.`,
    });
  }
  const ok = problems.length === 0;
  return { ok, entries: 1, checkpointed: ok ? 1 : 0, problems };
}
