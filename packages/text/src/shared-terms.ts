import { isAscii } from "./fold.ts";
import { isFunctionWord } from "./stop-words.ts";
import { forms, rootOf, terms, wordTerm } from "./terms.ts";
import { isUnspaced, lazyPattern, tokens } from "./tokens.ts";

/** The segmenter's time grows faster than its input, and no phrase is this long. */
const PHRASE = /.{1,200}/gsu;
const han = lazyPattern(String.raw`^\p{sc=Han}+$`, "u");
const hangul = lazyPattern(String.raw`^\p{sc=Hang}`, "u");
const grammar = lazyPattern(String.raw`^\p{sc=Hira}+$`, "u");
let segmenter: Intl.Segmenter | undefined;

/** The dictionary splits words that it does not know into characters, so neighbouring lone ones are joined again. */
function segment(phrase: string): string[] {
  segmenter ??= new Intl.Segmenter("zh", { granularity: "word" });
  const words: string[] = [];
  let afterLone = false;
  for (const { segment: word } of segmenter.segment(phrase)) {
    const meaningful = !isFunctionWord(word) && !grammar().test(word);
    const lone = meaningful && word.length === 1 && han().test(word);
    if (meaningful) words.push(lone && afterLone ? `${words.pop()}${word}` : word);
    afterLone = lone;
  }
  return words;
}

function unspacedWords(run: string): string[][] {
  if (hangul().test(run)) return isFunctionWord(run) ? [] : [[run.slice(0, 2)]];
  const words = (run.match(PHRASE) ?? []).flatMap(segment).filter((word) => word.length > 1);
  return words.map((word) => (han().test(word) ? terms(word).filter((term) => term.length > 1) : [word]));
}

function spacedWord(token: string): string[] {
  const found = forms(token).flatMap((form) => (isFunctionWord(form) ? [] : (wordTerm(form) ?? [])));
  // The stemmer knows only English, so in other alphabets a word's root stands for it.
  return found.map((term) => (isAscii(term) ? term : (rootOf(term) ?? term)));
}

/** Each word of a text that says something about its subject, as the terms by which it can match another. */
export function meaningfulWords(text: string): string[][] {
  return tokens(text)
    .flatMap((token) => (isUnspaced(token) ? unspacedWords(token) : [spacedWord(token)]))
    .filter((word) => word.length > 0);
}

/**
 * One term for each meaningful word that two texts have in common, in any language. A word counts once on either
 * side, however often it is repeated and however many parts it has.
 */
export function sharedTerms(one: string, other: string): string[] {
  const wordWith = new Map<string, string[]>();
  for (const word of meaningfulWords(other)) {
    for (const term of word) if (word.length < (wordWith.get(term)?.length ?? Infinity)) wordWith.set(term, word);
  }
  const shared: string[] = [];
  const spent = new Set<string>();
  // Plain words go first, so that an identifier does not use up a word that also stands by itself.
  for (const word of meaningfulWords(one).sort((first, second) => first.length - second.length)) {
    const term = word.find((candidate) => wordWith.has(candidate) && !spent.has(candidate));
    if (term === undefined) continue;
    shared.push(term);
    for (const used of [...word, ...(wordWith.get(term) ?? [])]) spent.add(used);
  }
  return shared;
}
