import { fold } from "@belay/text";

const NUMBER_WORDS = "two three four five six seven eight nine ten eleven twelve".split(" ");
const NUMBER = new RegExp(String.raw`\p{Nd}+(?:[.,]\p{Nd}+)*|\b(?:${NUMBER_WORDS.join("|")})\b`, "gu");
const THOUSANDS_COMMA = /,(?=\d{3}(?!\d))/g;
const ASCII_WORD = /[\w-]+(?:(?:[./]|::?)[\w-]+){0,30}/g;
/** A flag, snake_case, camelCase, a name with a digit, a dotted name, a path or a long name in capitals. */
const CODE_LIKE =
  /^--\w|\w_\w|^[a-z]+[A-Z]|^[A-Z][a-z]+[A-Z][a-z]|[A-Za-z]\d|\w[A-Za-z]\.[A-Za-z]|\w::\w|\/.+\/|^[A-Z]{7,}$/;

/** Words that turn a sentence's meaning round. Most are stop words, so a comparison of terms is blind to them. */
const DENIALS = `not no never none nor neither cannot without nicht kein keine keinen nie niemals ohne niet geen nooit
  inte ikke pas jamais sans aucun nunca sin nao sem non senza bez degil tidak khong не нет ни никогда нельзя без δεν لا
  لم ليس לא אין नहीं`.split(/\s+/);
const JOINED_DENIAL = /n['’]t\b|[不没沒無无未勿]|ない|ません|않|없|ไม่/;
const OPPOSITES = Object.entries({ before: "after", on: "off", all: "some" });

/** The numbers that a text states, in order, each in one spelling. */
export function numbersIn(text: string): string[] {
  return (fold(text).match(NUMBER) ?? []).map((number) =>
    NUMBER_WORDS.includes(number) ? String(NUMBER_WORDS.indexOf(number) + 2) : number.replace(THOUSANDS_COMMA, ""),
  );
}

/** The numbers and identifiers that `text` states and `source` lacks. */
export function figuresBeyond(text: string, source: string): string[] {
  const numbers = new Set(numbersIn(source));
  const folded = fold(source);
  const identifiers = (text.normalize("NFKC").match(ASCII_WORD) ?? []).filter((word) => CODE_LIKE.test(word));
  const unknown = identifiers.filter((identifier) => !folded.includes(fold(identifier)));
  const rest = unknown.reduce((left, identifier) => left.replaceAll(identifier, " "), text);
  return [...new Set([...unknown, ...numbersIn(rest).filter((number) => !numbers.has(number))])];
}

function wordsOf(text: string): string[] {
  return fold(text).match(/[^\s,.;:!?()"]+/g) ?? [];
}

/** As "Ada reviews Bo" does to "Bo reviews Ada". */
function exchangesTwo(one: readonly string[], other: readonly string[]): boolean {
  const moved = one.flatMap((word, at) => (word === other[at] ? [] : at));
  const [first = 0, second = 0] = moved;
  const areApart = one.length === other.length && moved.length === 2 && second > first + 1;
  return areApart && one[first] === other[second] && one[second] === other[first];
}

/** Whether one text denies where the other affirms, has a small word's opposite, or turns two parts round. */
export function areOpposed(one: string, other: string): boolean {
  const [first, second] = [new Set(wordsOf(one)), new Set(wordsOf(other))];
  const denies = (text: string, words: Set<string>): boolean =>
    JOINED_DENIAL.test(text) || DENIALS.some((denial) => words.has(denial));
  const swaps = (word: string, opposite: string): boolean =>
    first.has(word) && !first.has(opposite) && second.has(opposite);
  return (
    denies(one, first) !== denies(other, second) ||
    exchangesTwo(wordsOf(one), wordsOf(other)) ||
    OPPOSITES.some(([word, opposite]) => swaps(word, opposite) || swaps(opposite, word))
  );
}
