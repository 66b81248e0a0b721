// Whether a memory bears on a prompt. Evidence is counted in units of one word that singles out one memory in the
// store, so the same rule holds in a store of five and in one of a million.
import { rarity } from "@belay/store";
import { isSmallTalk, meaningfulWords, terms } from "@belay/text";

/** What is known of the store that a memory comes from. */
export interface Background {
  documents: number;
  /** How many documents hold a term. */
  holders(term: string): number;
}

/** A word, as the terms by which it can match. The first is the whole word. */
type Word = readonly [string, ...string[]];

/** A prompt, ready to be compared with memories. */
export interface Cue {
  /** The whole prompt, then each of its sentences, since a long prompt may turn to a memory's subject in one. */
  passages: Word[][];
  names: ReadonlySet<string>;
}

const ENOUGH = 1;
const MIN_SHARED_WORDS = 2;
const MAX_SENTENCES = 30;

const FOR_ITS_AUTHOR = 1.7;
const FOR_AN_IDENTIFIER = 1.5;
const FOR_PART_OF_A_WORD = 0.6;
const FOR_ALL_ITS_WORDS = 0.45;

/** A small store lacks most words. Only as it grows does a word that it lacks show that the subject is another. */
const HALF_GROWN = 100;
const AGAINST_ANY_WORD = 0.15;
const AGAINST_KNOWN_WORD = 0.17;
const AGAINST_UNKNOWN_WORD = 0.45;
const AGAINST_UNKNOWN_NAME = 0.9;

/** Long memories, and prompts of many sentences, have more chances to meet by accident. */
const USUAL_LENGTH = 30;
const PER_LOG_LENGTH = 0.05;
const PER_LOG_SENTENCES = 0.1;
/** Added to the store's size, so that a word in two memories of five is not taken for a common one. */
const UNSEEN_DOCUMENTS = 30;

function distinctWords(text: string): Word[] {
  const words = (meaningfulWords(text) as unknown as Word[]).filter(([whole]) => !isSmallTalk(whole));
  return [...new Map(words.map((word) => [word[0], word])).values()];
}

/** Nothing, when the prompt says too little for any memory to bear on it, as "yes, go ahead" does. */
export function cueOf(prompt: string): Cue | undefined {
  const whole = distinctWords(prompt);
  if (whole.reduce((sum, word) => sum + wordsIn(word), 0) < MIN_SHARED_WORDS) return undefined;
  const sentences = prompt.split(/(?<=[.?!])\s+|[\n。？！]+/).filter((sentence) => sentence.trim() !== "");
  const ends = sentences.filter((_, at) => Math.min(at, sentences.length - 1 - at) < MAX_SENTENCES / 2);
  return {
    passages: [whole, ...(ends.length > 1 ? ends.map(distinctWords) : [])],
    names: new Set(prompt.match(/(?<=[A-Za-z,] )[A-Z][a-z]+\b/g)?.flatMap(terms)),
  };
}

const isIdentifier = (word: Word): boolean => word.length > 2;
/** An identifier, such as `parse_config_file`, is a cue by itself. */
const wordsIn = (word: Word): number => (isIdentifier(word) ? MIN_SHARED_WORDS : 1);

function distinctness(term: string, { documents, holders }: Background): number {
  const size = documents + UNSEEN_DOCUMENTS;
  return rarity(Math.max(1, holders(term)), size) / Math.log(size);
}

function evidenceAgainst([whole]: Word, cue: Cue, background: Background): number {
  const grown = background.documents / (background.documents + HALF_GROWN);
  if (background.holders(whole) > 0) {
    return distinctness(whole, background) * (AGAINST_ANY_WORD + grown * AGAINST_KNOWN_WORD);
  }
  return AGAINST_ANY_WORD + grown * (cue.names.has(whole) ? AGAINST_UNKNOWN_NAME : AGAINST_UNKNOWN_WORD);
}

/** Whether the words that a memory shares with a prompt outweigh those that it lacks. */
export function bearsOn(cue: Cue, memory: { text: string; author?: string }, background: Background): boolean {
  const words = meaningfulWords(memory.text);
  const held = new Set(words.flat());
  const author = new Set(memory.author ? terms(memory.author) : []);
  const forLength = PER_LOG_LENGTH * Math.log(Math.max(1, words.length / USUAL_LENGTH));
  const weigh = (word: Word): { evidence: number; shared: number } => {
    if (author.has(word[0]) && cue.names.has(word[0])) return { evidence: FOR_ITS_AUTHOR, shared: 1 };
    const term = word.find((candidate) => held.has(candidate));
    if (term === undefined) return { evidence: -evidenceAgainst(word, cue, background), shared: 0 };
    const whole = term === word[0];
    const share = whole ? (isIdentifier(word) ? FOR_AN_IDENTIFIER : 1) : FOR_PART_OF_A_WORD;
    const evidence = Math.max(0, share * distinctness(term, background) - forLength) + FOR_ALL_ITS_WORDS / words.length;
    return { evidence, shared: whole ? wordsIn(word) : 1 };
  };
  return cue.passages.some((passage, at) => {
    const weighed = passage.map(weigh);
    const needed = ENOUGH + (at === 0 ? 0 : PER_LOG_SENTENCES * Math.log(cue.passages.length));
    const total = (of: "evidence" | "shared"): number => weighed.reduce((sum, one) => sum + one[of], 0);
    return total("shared") >= MIN_SHARED_WORDS && total("evidence") >= needed;
  });
}
