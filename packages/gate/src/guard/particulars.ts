/** The amounts, dates and ids in a text, each in a form that can be compared. */

const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");
const MONTH = String.raw`(jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b\.?`;
const DAY = String.raw`(\d{1,2})(?:st|nd|rd|th)?\b`;
const YEAR = String.raw`(?:,? (\d{4})\b)?`;
const NUMBER = String.raw`\d{1,15}(?:[,.]\d{1,3}){0,6}`;
const CODE = "USD|EUR|GBP|JPY|CAD|AUD|CHF|INR";
const AMOUNT = new RegExp(
  String.raw`(?:\p{Sc}|\b(?:${CODE})) ?(${NUMBER})|(?<![\w.,])(${NUMBER}) ?(?:\p{Sc}|(?:${CODE}|dollars?|euros?|pounds?)\b)|(?<![\w.,])(\d{1,15}\.\d\d)(?![\w%]|\.\d)`,
  "giu",
);
/** Words that mix letters and digits and are not ids: ordinals, times and measures. */
const NOT_AN_ID = /^\d+(-\d+)?-?(st|nd|rd|th|am|pm|kg|km|gb|mb|days?|hours?|weeks?|months?|years?|digits?)$/i;

/** Something that a text states. It is borne out if any one of its `readings` is. */
export interface Particular {
  written: string;
  readings: string[];
}

function isoDate(year: string | undefined, month: number, day: string | undefined): string {
  return `${year ?? ""}-${String(month).padStart(2, "0")}-${day?.padStart(2, "0")}`;
}

function monthNumber(name = ""): number {
  return MONTHS.indexOf(name.slice(0, 3).toLowerCase()) + 1;
}

const DATE_FORMS: readonly (readonly [RegExp, (match: string[]) => string[]])[] = [
  [/\b(\d{4})-(\d\d)-(\d\d)(?:T[\d:.]+Z?)?/g, ([, year, month, day]) => [isoDate(year, Number(month), day)]],
  [
    new RegExp(String.raw`\b${MONTH} ${DAY}${YEAR}`, "gi"),
    ([, month, day, year]) => [isoDate(year, monthNumber(month), day)],
  ],
  [
    new RegExp(String.raw`\b${DAY} (?:of )?${MONTH}${YEAR}`, "gi"),
    ([, day, month, year]) => [isoDate(year, monthNumber(month), day)],
  ],
  [
    /\b(\d\d?)[/.](\d\d?)[/.](\d{4})\b/g,
    ([, one, other, year]) => [isoDate(year, Number(one), other), isoDate(year, Number(other), one)],
  ],
];

/** A last separator with one or two digits after it is a decimal point, whichever mark it is. */
function toNumber(written: string): number {
  const [, whole = written, fraction = "0"] = /^(.*)[,.](\d\d?)$/.exec(written) ?? [];
  return Number(`${whole.replace(/[,.]/g, "")}.${fraction}`);
}

/** Dates read as `2027-03-02`, or as `-03-02` with no year. Ids are in lower case. */
export function particularsOf(text: string): Record<"dates" | "amounts" | "ids", Particular[]> {
  const dates: Particular[] = [];
  let rest = text;
  for (const [pattern, read] of DATE_FORMS) {
    for (const match of rest.matchAll(pattern)) dates.push({ written: match[0], readings: read(match) });
    rest = rest.replace(pattern, " ");
  }
  const amounts = Array.from(rest.matchAll(AMOUNT), ([written, ...numbers]) => ({
    written,
    readings: [String(toNumber(numbers.find(Boolean) ?? ""))],
  }));
  const words = rest.replace(AMOUNT, " ").match(/#?\w+(?:-\w+)*/g) ?? [];
  const isId = (word: string): boolean =>
    /^#\d|^\d{5,}$/.test(word) || (word.length >= 4 && /\d/.test(word) && /[a-z]/i.test(word));
  const ids = words
    .filter((word) => isId(word) && !NOT_AN_ID.test(word))
    .map((written) => ({ written, readings: [written.replace("#", "").toLowerCase()] }));
  return { dates, amounts, ids };
}
