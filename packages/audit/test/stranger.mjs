// A verifier written from docs/audit-format.md alone. It is slow and obvious, and shares no code with the package.
import assert from "node:assert/strict";
import { createHash, createPublicKey, verify } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";

const sha256 = (...parts) =>
  createHash("sha256")
    .update(Buffer.concat(parts.map((part) => Buffer.from(part))))
    .digest("hex");
const parent = (left, right) => sha256([1], Buffer.from(left, "hex"), Buffer.from(right, "hex"));
const splitOf = (count) => 2 ** ((count - 1).toString(2).length - 1);

export function entryHash({ hash, ...body }) {
  return sha256([0], JSON.stringify(body, Object.keys(body).sort()));
}

export function rootOf(leaves) {
  if (leaves.length <= 1) return leaves[0] ?? sha256();
  const split = splitOf(leaves.length);
  return parent(rootOf(leaves.slice(0, split)), rootOf(leaves.slice(split)));
}

function openCheckpoint(note, key) {
  const [, name, id, typedKey] = /^([^+]+)\+([^+]+)\+(.+)$/.exec(key);
  const x = Buffer.from(typedKey, "base64").subarray(1).toString("base64url");
  const publicKey = createPublicKey({ format: "jwk", key: { kty: "OKP", crv: "Ed25519", x } });
  const [text, lines] = note.split(/(?<=\n)\n/);
  const signature = lines
    .split("\n")
    .filter((line) => line.startsWith(`— ${name} `))
    .map((line) => Buffer.from(line.split(" ")[2], "base64"))
    .find((bytes) => bytes.toString("hex", 0, 4) === id);
  assert(signature && verify(null, Buffer.from(text), publicKey, signature.subarray(4)), "bad signature");
  const [, size, root] = text.split("\n");
  return { size: Number(size), root: Buffer.from(root, "base64").toString("hex") };
}

function checkExtends(leaves, { size, root }) {
  assert(leaves.length >= size, "the log was cut");
  assert(rootOf(leaves.slice(0, size)) === root, "the log was rewritten");
}

/** Returns the number of entries, or throws. */
export function checkExport(folder, key, checkpoint) {
  const manifest = JSON.parse(readFileSync(join(folder, "manifest.json"), "utf8"));
  const leaves = [];
  for (const segment of manifest.segments) {
    const bytes = readFileSync(join(folder, segment.file));
    assert(sha256(bytes) === segment.sha256, `${segment.file} is damaged`);
    for (const line of gunzipSync(bytes).toString().split("\n").slice(0, -1)) {
      const entry = JSON.parse(line);
      const linked = entry.seq === leaves.length + 1 && entry.previous === (leaves.at(-1) ?? "0".repeat(64));
      assert(linked && entry.hash === entryHash(entry), `entry ${leaves.length + 1} is wrong`);
      leaves.push(entry.hash);
    }
  }
  const own = openCheckpoint(manifest.checkpoint, key);
  assert(own.size === leaves.length, "the manifest signs another size");
  checkExtends(leaves, own);
  checkExtends(leaves, openCheckpoint(checkpoint, key));
  return leaves.length;
}

function climb(leaf, index, count, path) {
  if (count === 1) return path.length === 0 ? leaf : assert.fail("the path is too long");
  const split = splitOf(count);
  const below = path.slice(0, -1);
  if (index < split) return parent(climb(leaf, index, split, below), path.at(-1));
  return parent(path.at(-1), climb(leaf, index - split, count - split, below));
}

export function checkProof({ entry, path, checkpoint }, key) {
  const { size, root } = openCheckpoint(checkpoint, key);
  assert(entry.hash === entryHash(entry) && entry.seq >= 1 && entry.seq <= size, "the entry is wrong");
  assert(climb(entry.hash, entry.seq - 1, size, path) === root, "the path is wrong");
}
