import { asksWhen, isSmallTalk, type NamedDate, namedDate, terms } from "@belay/text";
import { DAY_MS, dateTag, dayOf, nameTags, rootTags } from "./document.ts";

/** Something that a query looks for. */
export interface Clue {
  term: string;
  type: "word" | "author" | "date";
  weight: number;
  /** How many documents hold it. */
  holders: number;
}

export interface Query {
  /** Rarest first. Each is held by some document. */
  clues: Clue[];
  asksWhen: boolean;
}

/** A clue before the index has been asked about it. */
export type Wish = Pick<Clue, "term" | "type" | "weight">;

const MAX_LOOKED_UP = 1_000;
const MAX_CLUES = 48;
/** In a longer text, a name or a date is more likely a detail than a request. */
const MAX_TERMS_OF_REQUEST = 40;
/** People tell of a day on that day or soon after. */
const DAYS_AFTER = 2;

const MAX_RESPELT = 3;
const MIN_RESPELT_LENGTH = 6;
const MAX_MOVE = 3;

const ROOT_WEIGHT = 0.7;
const RESPELT_WEIGHT = 0.6;
/** Words such as "kind" and "want" frame a request, however rare they are in the store. */
const SMALL_TALK_WEIGHT = 0.5;
const DATE_WEIGHT = 1;
const AUTHOR_WEIGHT = 0.3;
/** An author's name in a text mostly means that someone else is speaking to them. */
const NAME_IN_TEXT = 0.3;

function dateTags({ year, month, day }: NamedDate): string[] {
  const wholeMonth = dateTag({ year, month, day: undefined });
  if (year === undefined || day === undefined) return [wholeMonth];
  const start = Date.UTC(year, month - 1, day);
  return [wholeMonth, ...Array.from({ length: DAYS_AFTER + 1 }, (_, after) => dateTag(dayOf(start + after * DAY_MS)))];
}

/** A term that is repeated weighs more, but never three times as much. */
function wish(type: Clue["type"], weight: number, all: readonly string[]): Wish[] {
  const counts = new Map<string, number>();
  for (const term of all) counts.set(term, (counts.get(term) ?? 0) + 1);
  return Array.from(counts, ([term, count]) => ({ term, type, weight: (weight * 3 * count) / (count + 2) }));
}

/** All that a text might be looking for. Any text is a valid query. */
export function wishesOf(text: string): Wish[] {
  const words = terms(text);
  const isRequest = words.length <= MAX_TERMS_OF_REQUEST;
  const date = isRequest ? namedDate(text) : undefined;
  return [
    ...wish("word", 1, words),
    ...wish("word", ROOT_WEIGHT, rootTags(words)),
    ...wish("author", AUTHOR_WEIGHT, isRequest ? nameTags(text).filter((tag) => terms(tag).length > 0) : []),
    ...wish("date", DATE_WEIGHT, date ? dateTags(date) : []),
  ].slice(0, MAX_LOOKED_UP);
}

/** The word with one letter left out or moved, or without its last two. */
function slipsOf(word: string): string[] {
  const slips = [word.slice(0, -2)];
  for (let from = 1; from < word.length; from++) {
    const rest = word.slice(0, from) + word.slice(from + 1);
    slips.push(rest);
    for (let to = Math.max(1, from - MAX_MOVE); to <= Math.min(rest.length, from + MAX_MOVE); to++) {
      slips.push(rest.slice(0, to) + word[from] + rest.slice(to));
    }
  }
  return slips.filter((slip) => slip.length >= MIN_RESPELT_LENGTH);
}

/** What the longer words that no document holds may have been meant to be. */
export function respellings(wishes: readonly Wish[], holders: ReadonlyMap<string, number>): Wish[] {
  const unknown = wishes.filter(({ term }) => !holders.get(term) && /^[a-z]{6,14}$/.test(term));
  const slips = new Set(unknown.slice(0, MAX_RESPELT).flatMap(({ term }) => slipsOf(term)));
  return wish(
    "word",
    RESPELT_WEIGHT,
    [...slips].filter((slip) => !holders.has(slip)),
  );
}

/** BM25's inverse document frequency. */
export function rarity(holders: number, documents: number): number {
  return Math.log(1 + (Math.max(0, documents - holders) + 0.5) / (holders + 0.5));
}

/** Weighs each wish by its rarity, and keeps the weightiest of those that some document can grant. */
export function weigh(text: string, wishes: Wish[], holdersOf: ReadonlyMap<string, number>, documents: number): Query {
  const held = wishes.filter(({ term }) => holdersOf.get(term));
  const names = new Set(held.flatMap(({ term, type }) => (type === "author" ? terms(term) : [])));
  const clues = held.map(({ term, type, weight }): Clue => {
    const holders = holdersOf.get(term) ?? 0;
    const share = names.has(term) ? NAME_IN_TEXT : isSmallTalk(term) ? SMALL_TALK_WEIGHT : 1;
    return { term, type, holders, weight: weight * share * rarity(holders, documents) };
  });
  const weightiest = clues.sort((one, other) => other.weight - one.weight).slice(0, MAX_CLUES);
  return { clues: weightiest.sort((one, other) => one.holders - other.holders), asksWhen: asksWhen(text) };
}
