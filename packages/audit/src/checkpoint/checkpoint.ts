// Checkpoints, as c2sp.org/tlog-checkpoint defines them.
import { BelayError } from "@belay/contracts";
import type { Problem } from "../problem.ts";
import { isHash, type TreeHead } from "../tree/merkle.ts";
import { judgeNote, parseKey, parseNote, type Signer, signNote } from "./note.ts";

const CHECKPOINT_TEXT = /^(.+)\n(0|[1-9]\d{0,14})\n(.+)\n(?:.+\n)*$/;

export interface Checkpoint extends TreeHead {
  origin: string;
  /** The signed note that says all this. */
  note: string;
}

/** What a verifier brings along. */
export interface Trust {
  /** Signed notes that were kept where the log's writers cannot change them. */
  checkpoints?: readonly string[] | undefined;
  /** The verifier keys that may have signed them. */
  keys?: readonly string[] | undefined;
}

export function signCheckpoint({ size, root }: TreeHead, signer: Signer): Checkpoint {
  const text = `${signer.name}\n${size}\n${Buffer.from(root, "hex").toString("base64")}\n`;
  return { origin: signer.name, size, root, note: signNote(text, signer) };
}

function notACheckpoint(): BelayError {
  const form = "an origin, a size and a root hash on three lines, an empty line, and a signature";
  return new BelayError("input", "invalid-checkpoint", `That is not a checkpoint, which has ${form}.`);
}

/** What a checkpoint says. Its signature is not checked. */
export function parseCheckpoint(note: string): Checkpoint {
  const [, origin, size, base64 = ""] = CHECKPOINT_TEXT.exec(parseNote(note)?.text ?? "") ?? [];
  const root = Buffer.from(base64, "base64").toString("hex");
  if (origin === undefined || !isHash(root)) throw notACheckpoint();
  return { origin, size: Number(size), root, note };
}

/** The checkpoints that a trusted key signed, from the smallest, and a problem for each of the others. */
export function openCheckpoints({ checkpoints = [], keys = [] }: Trust): {
  trusted: Checkpoint[];
  problems: Problem[];
} {
  const verifiers = keys.map(parseKey);
  const trusted: Checkpoint[] = [];
  const problems: Problem[] = [];
  for (const text of new Set(checkpoints)) {
    const note = parseNote(text);
    if (!note) throw notACheckpoint();
    const verdict = judgeNote(note, verifiers);
    const [origin, size] = text.split("\n");
    const flaw =
      verdict === "forged" ? "was changed after it was signed" : "is not signed by a key that is trusted here";
    if (verdict === "signed") trusted.push(parseCheckpoint(text));
    else problems.push({ code: "checkpoint-untrusted", message: `The checkpoint of ${origin} at ${size} ${flaw}.` });
  }
  return { trusted: trusted.sort((a, b) => a.size - b.size), problems };
}
