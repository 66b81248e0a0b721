import { findSensitive } from "@belay/text";

/** Well under an episode's limit, which leaves room for a heading and for a private key that must stay whole. */
const PIECE_CHARACTERS = 8_000;

/** Where to end a piece that starts at `start`: at a line's end if there is one, else at a word's. */
function cutAfter(text: string, start: number): number {
  if (text.length - start <= PIECE_CHARACTERS) return text.length;
  const window = text.slice(start, start + PIECE_CHARACTERS);
  const gap = ["\n", " "].map((mark) => window.lastIndexOf(mark)).find((index) => index > PIECE_CHARACTERS / 2);
  return start + (gap ?? window.length - (window.isWellFormed() ? 0 : 1));
}

/** A text in pieces that each fit an episode. No cut divides a sensitive value, whose halves would not be known. */
export function inPieces(text: string): string[] {
  const spans = text.length > PIECE_CHARACTERS ? findSensitive(text) : [];
  const pieces: string[] = [];
  for (let start = 0; start < text.length; ) {
    const cut = cutAfter(text, start);
    // The name before a value is part of how it is known.
    const end = spans.find((span) => span.start - 100 < cut && cut < span.end)?.end ?? cut;
    pieces.push(text.slice(start, end).trim());
    start = end;
  }
  return pieces.filter(Boolean);
}
