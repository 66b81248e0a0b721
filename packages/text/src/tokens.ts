import { isAscii, plain } from "./fold.ts";

/** Scripts that put no space between words, and Korean, which joins its particles to them. */
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hira}\p{sc=Kana}ー\p{sc=Hang}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}`;

/** A word, or words joined as in `lib/cart.ts`, `--dry-run` and `C#`. Bounded, so that no text makes it slow. */
const joined = (letter: string): string =>
  String.raw`(?:(?<![\w\-])--)?${letter}+(?:(?:[\-.\/\\]|_{1,2}|::?)${letter}+){0,30}(?:(?:#|\+\+)(?!${letter}))?`;

const ASCII_TOKEN = new RegExp(joined("[A-Za-z0-9]"), "g");

/** A pattern that is built at its first use: Unicode classes take milliseconds to compile, and most text is ASCII. */
export function lazyPattern(source: string, flags: string): () => RegExp {
  let pattern: RegExp | undefined;
  return () => {
    pattern ??= new RegExp(source, flags);
    return pattern;
  };
}

const anyToken = lazyPattern(`[${UNSPACED}]+|${joined(String.raw`[[\p{L}\p{N}\p{M}]--[${UNSPACED}]]`)}`, "gv");
const unspacedStart = lazyPattern(`^[${UNSPACED}]`, "u");

/** A text's words, identifiers and runs of unspaced script, in order, without accents but in their own case. */
export function tokens(text: string): string[] {
  const ascii = isAscii(text);
  return (ascii ? text.match(ASCII_TOKEN) : plain(text).match(anyToken())) ?? [];
}

export function isUnspaced(token: string): boolean {
  return !isAscii(token) && unspacedStart().test(token);
}
