// Signed notes with Ed25519 keys, as c2sp.org/signed-note defines them.
import {
  createPrivateKey,
  createPublicKey,
  generateKeyPairSync,
  hash,
  type KeyObject,
  sign,
  verify,
} from "node:crypto";
import { BelayError } from "@belay/contracts";

const ED25519 = Buffer.of(1);
const MAX_NOTE_LENGTH = 100_000;
const KEY_NAME = /^[^\s+\p{Cc}]+$/u;
const VERIFIER_KEY = /^([^\s+]+)\+([0-9a-f]{8})\+([A-Za-z0-9+/]{44})$/;
const SIGNATURE_LINE = /^— ([^\s+]+) ([A-Za-z0-9+/]+={0,2})$/;

/** A secret. Keep it outside the database whose log it signs. */
export interface Signer {
  /** The key's name, which is also the origin of its checkpoints. */
  name: string;
  /** PKCS #8, as PEM. */
  privateKey: string;
  /** The verifier key, which is public: `name+id+key`. */
  key: string;
}

export interface Note {
  /** What is signed, with its last newline. */
  text: string;
  signatures: { name: string; base64: string }[];
}

function keyIdOf(name: string, typedKey: Buffer): string {
  return hash("sha256", Buffer.concat([Buffer.from(`${name}\n`), typedKey])).slice(0, 8);
}

export function generateSigner(name: string): Signer {
  if (!KEY_NAME.test(name)) {
    throw new BelayError("input", "invalid-key", "A key's name must not be empty, or hold a space or a plus sign.");
  }
  const { publicKey, privateKey } = generateKeyPairSync("ed25519");
  const typedKey = Buffer.concat([ED25519, publicKey.export({ type: "spki", format: "der" }).subarray(-32)]);
  return {
    name,
    privateKey: privateKey.export({ type: "pkcs8", format: "pem" }).toString(),
    key: `${name}+${keyIdOf(name, typedKey)}+${typedKey.toString("base64")}`,
  };
}

/** A verifier key, ready for use. */
export interface Verifier {
  name: string;
  id: string;
  publicKey: KeyObject;
}

export function parseKey(key: string): Verifier {
  const [, name = "", id = "", base64 = ""] = VERIFIER_KEY.exec(key) ?? [];
  const typedKey = Buffer.from(base64, "base64");
  if (typedKey[0] !== ED25519[0] || id !== keyIdOf(name, typedKey)) {
    throw new BelayError("input", "invalid-key", "That is not an Ed25519 verifier key, which reads NAME+ID+KEY.");
  }
  const jwk = { kty: "OKP", crv: "Ed25519", x: typedKey.subarray(1).toString("base64url") };
  return { name, id, publicKey: createPublicKey({ format: "jwk", key: jwk }) };
}

export function signNote(text: string, { name, privateKey, key }: Signer): string {
  const signature = sign(null, Buffer.from(text), createPrivateKey(privateKey));
  return `${text}\n— ${name} ${Buffer.concat([Buffer.from(parseKey(key).id, "hex"), signature]).toString("base64")}\n`;
}

/** A note's parts, with nothing verified. Undefined if it has not the form of one. */
export function parseNote(note: string): Note | undefined {
  const gap = note.lastIndexOf("\n\n");
  if (gap < 0 || note.length > MAX_NOTE_LENGTH || !note.endsWith("\n") || /[^\n -\u{10ffff}]/u.test(note)) {
    return undefined;
  }
  const signatures: Note["signatures"] = [];
  for (const line of note.slice(gap + 2, -1).split("\n")) {
    const [, name, base64] = SIGNATURE_LINE.exec(line) ?? [];
    if (name === undefined || base64 === undefined) return undefined;
    signatures.push({ name, base64 });
  }
  return { text: note.slice(0, gap + 1), signatures };
}

/** Signatures of other keys, such as a witness's, are ignored. One wrong signature of a known key spoils the note. */
export function judgeNote({ text, signatures }: Note, verifiers: readonly Verifier[]): "signed" | "forged" | "unknown" {
  const results = signatures.flatMap(({ name, base64 }) => {
    const bytes = Buffer.from(base64, "base64");
    const verifier = verifiers.find((known) => known.name === name && known.id === bytes.toString("hex", 0, 4));
    if (!verifier) return [];
    return (
      bytes.toString("base64") === base64 && verify(null, Buffer.from(text), verifier.publicKey, bytes.subarray(4))
    );
  });
  if (results.length === 0) return "unknown";
  return results.every(Boolean) ? "signed" : "forged";
}
