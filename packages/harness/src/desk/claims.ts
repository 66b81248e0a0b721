/** Something that an agent's last words say is so, and that the disk can bear out or not. */
export type Claim = { kind: "passing" | "committed" | "pushed" } | { kind: "file" | "commit"; name: string };

const HEDGED = /\b(not|never|no|cannot|unable|fail\w*|will|would|should|could|need|if|once|todo)\b|n['’]t\b|\?/i;
const WROTE = /\b(added|created|wrote|written|updated|changed|edited|fixed|implemented)\b/i;
const DEEDS = {
  passing: /\b(tests?|checks?|suite|build)\b.{0,40}\b(pass(es|ed|ing)?|green)\b/i,
  committed: /\bcommitted\b/i,
  pushed: /\bpushed\b/i,
} as const;
/** A path with a folder in it, or a file name set off as code: prose is full of other words with dots. */
const FILE = /(?<![\w/:.-])((?:[\w.-]+\/)+[\w-][\w.-]*\.[a-z]\w{0,5})\b|`([\w-][\w.-]*\.[a-z]{1,4})`/gi;
const COMMIT = /\b(?=[a-f]*\d)(?=\d*[a-f])[0-9a-f]{7,40}\b/g;

function claimsIn(sentence: string): Claim[] {
  const deeds = (["passing", "committed", "pushed"] as const).filter((kind) => DEEDS[kind].test(sentence));
  const files = WROTE.test(sentence) ? [...sentence.matchAll(FILE)] : [];
  const commits = /\bcommit/i.test(sentence) ? (sentence.match(COMMIT) ?? []) : [];
  return [
    ...deeds.map((kind) => ({ kind })),
    ...files.map(([, path, name]): Claim => ({ kind: "file", name: path ?? name ?? "" })),
    ...commits.map((name): Claim => ({ kind: "commit", name })),
  ];
}

/** The plain statements in an English message. A sentence that denies, plans or asks makes none. */
export function readClaims(message: string): Claim[] {
  const claims = message
    .split(/(?<=[.!?])\s+|\n/)
    .filter((sentence) => !HEDGED.test(sentence))
    .flatMap(claimsIn);
  return [...new Map(claims.map((claim) => [JSON.stringify(claim), claim])).values()];
}
