import { fold, isAscii } from "./fold.ts";
import { isFunctionWord, STOP_WORDS } from "./stop-words.ts";
import { tokens } from "./tokens.ts";

const SURELY_ENGLISH = /\b(?:the|and|with|that|this|you) /;
const ACCENTED = /[À-ÖØ-öø-ɏ]+/g;

/** Whether a text has more signs of another language than of English, so that the stemmer will not serve it. */
export function seemsForeign(text: string): boolean {
  if (SURELY_ENGLISH.test(text) && isAscii(text)) return false;
  // Tokens have lost their accents, so those are counted here.
  let balance = text.normalize("NFC").match(ACCENTED)?.length ?? 0;
  for (const token of tokens(text)) {
    const word = fold(token);
    if (STOP_WORDS.has(word)) balance--;
    else if (!isAscii(token) || (word.length > 1 && isFunctionWord(word))) balance++;
  }
  return balance > 0;
}
