import { stem } from "porter2";
import { STOP_WORDS } from "./stop-words.ts";

const MAX_TERM_LENGTH = 64;
const WORD = /[\p{L}\p{N}\p{M}]+/gu;
const UNSPACED = /([\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー]+)/u;

function fold(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize("NFC")
    .toLowerCase();
}

/** Chinese and Japanese have no spaces, so each pair of neighbouring characters stands in for a word. */
function characterPairs(run: string): string[] {
  const characters = [...run];
  return characters.length === 1 ? characters : characters.slice(1).map((next, at) => characters[at] + next);
}

function wordTerms(word: string): string[] {
  return word === "" || word.length > MAX_TERM_LENGTH || STOP_WORDS.has(word) ? [] : [stem(word)];
}

/** The meaningful terms of a text, in order and with repeats: folded, stemmed, and without stop words. */
export function terms(text: string): string[] {
  return (fold(text).match(WORD) ?? []).flatMap((word) =>
    word.split(UNSPACED).flatMap((part, at) => (at % 2 === 1 ? characterPairs(part) : wordTerms(part))),
  );
}

/** The distinct meaningful terms that two texts have in common. */
export function sharedTerms(one: string, other: string): string[] {
  const known = new Set(terms(other));
  return [...new Set(terms(one))].filter((term) => known.has(term));
}
