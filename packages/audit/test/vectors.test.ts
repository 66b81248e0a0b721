import { hash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import canonicalize from "canonicalize";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { judgeNote, parseKey, parseNote } from "../src/checkpoint/note.ts";
import { hashOf } from "../src/entry.ts";
import { digestOf, parseCheckpoint, verifyConsistency, verifyInclusion } from "../src/offline.ts";

const data = process.env.BELAY_DATA;
const read = (path) => readFileSync(join(data, path), "utf8");
const hex = (base64) => Buffer.from(base64, "base64").toString("hex");

it("gives the digest and the hash that the format's page shows", () => {
  const page = readFileSync(new URL("../../../docs/audit-format.md", import.meta.url), "utf8");
  const [entry, record] = [...page.matchAll(/```json\n([^`]*)/g)].map(([, json]) => JSON.parse(json));

  expect([digestOf(record), hashOf(entry)]).toEqual([entry.digest, entry.hash]);
});

it("digests any record as a general RFC 8785 canonicaliser would", () => {
  const cell = fc.oneof(fc.string({ unit: "binary" }), fc.double({ noNaN: true, noDefaultInfinity: true }));
  const fields = fc.dictionary(fc.stringMatching(/^[a-zA-Z]\w*$/), cell);
  const record = fc.record({ kind: fc.string(), version: fc.nat(), id: fc.string(), fields, salt: fc.string() });

  fc.assert(fc.property(record, (given) => digestOf(given) === hash("sha256", canonicalize(given))));
});

describe.runIf(data)("the public vectors (need BELAY_DATA)", () => {
  /** The cases that `accepts` gets wrong. */
  function failures(file, accepts) {
    const cases = JSON.parse(read(`vectors-merkle/${file}`));
    expect(cases).toHaveLength(98);
    return cases.filter(({ case: given }) => accepts(given, (given.proof ?? []).map(hex)) === given.wantErr);
  }

  it("RFC 6962 inclusion", () => {
    const accepts = ({ leafHash, leafIdx, treeSize, root }, path) =>
      verifyInclusion(hex(leafHash), leafIdx, path, { size: treeSize, root: hex(root) });

    expect(failures("inclusion.json", accepts)).toEqual([]);
  });

  it("RFC 6962 consistency", () => {
    const accepts = ({ size1, root1, size2, root2 }, path) =>
      verifyConsistency({ size: size1, root: hex(root1) }, { size: size2, root: hex(root2) }, path);

    expect(failures("consistency.json", accepts)).toEqual([]);
  });

  it("RFC 8785", () => {
    const names = readdirSync(join(data, "vectors-jcs/input"));
    const numbers = [...read("vectors-jcs/numbers.csv").matchAll(/^(\w+),(\S+)/gm)];
    expect([names.length, numbers.length]).toEqual([6, 7]);

    const digestWith = (value) => digestOf({ kind: "k", version: 1, id: "i", fields: { value }, salt: "s" });
    const expected = (text) =>
      hash("sha256", `{"fields":{"value":${text}},"id":"i","kind":"k","salt":"s","version":1}`);

    // A record holds no nested values, so the documents test the canonicaliser that the digest is held to above.
    for (const name of names) {
      expect(canonicalize(JSON.parse(read(`vectors-jcs/input/${name}`)))).toBe(read(`vectors-jcs/output/${name}`));
    }
    for (const [, bits, text] of numbers) {
      expect(digestWith(Buffer.from(bits.padStart(16, "0"), "hex").readDoubleBE())).toBe(expected(text));
    }
  });

  it("C2SP signed note and checkpoint", () => {
    const verifiers = [parseKey(read("vectors-signed-note/note.vkey").trim())];
    const note = read("vectors-signed-note/note.txt");

    expect(judgeNote(parseNote(note), verifiers)).toBe("signed");
    expect(judgeNote(parseNote(note.replace("example message", "other message")), verifiers)).toBe("forged");
    expect(parseCheckpoint(read("vectors-signed-note/checkpoint.txt"))).toMatchObject({
      origin: "example.com/behind-the-sofa",
      size: 20_852_163,
    });
  });
});
