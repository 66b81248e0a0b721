import { findSensitive } from "@belay/text";

const PASSAGE_LENGTH = 1_000;

/** A paragraph, list or table row of a document. */
export interface Block {
  /** The heading that it stands under. */
  heading: string;
  text: string;
  place: string;
}

export interface Prose {
  /** Its first top-level heading. */
  title?: string | undefined;
  /** What the file says of itself, in front matter or `<meta>` tags. */
  stated: unknown;
  blocks: Block[];
  /** Of a PDF: how many pages it has, and those that hold no text. */
  pages?: { count: number; blank: number[] };
}

/** Cuts a text after matches of `boundary`, in pieces of at least `minLength`. No cut hides a secret by halving it. */
export function cut(text: string, boundary: RegExp, minLength: number): string[] {
  const secrets = findSensitive(text);
  const pieces: string[] = [];
  let [start, next] = [0, 0];
  for (const match of text.matchAll(boundary)) {
    const end = match.index + match[0].length;
    while ((secrets[next]?.end ?? Number.POSITIVE_INFINITY) <= end) next++;
    if (end - start < minLength || (secrets[next]?.start ?? Number.POSITIVE_INFINITY) <= end) continue;
    pieces.push(text.slice(start, end));
    start = end;
  }
  return [...pieces, text.slice(start)];
}

export const tidy = (text: string): string => text.normalize("NFC").replace(/\s+/g, " ").trim();

/** Blocks as passages: evenly spaced, none empty, and none much longer than a reader wants at once. */
export function toPassages(blocks: readonly Block[]): Block[] {
  const pieces = (text: string): string[] =>
    text.length <= PASSAGE_LENGTH
      ? [text]
      : cut(text, /[.!?] |[。！？]/g, PASSAGE_LENGTH).flatMap((piece) => cut(piece, / /g, 2 * PASSAGE_LENGTH));
  return blocks
    .flatMap(({ heading, text, place }) =>
      pieces(tidy(text)).map((piece) => ({ heading: tidy(heading), text: piece.trim(), place })),
    )
    .filter(({ text }) => text !== "");
}
