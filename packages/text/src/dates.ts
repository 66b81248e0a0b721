/** A month or a day that a text names. Months count from 1. */
export interface NamedDate {
  year: number | undefined;
  month: number;
  day: number | undefined;
}

const MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
const MONTH =
  "(?<month>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|(?:nov|dec)(?:ember)?)";
const DAY = String.raw`(?<day>[0-3]?\d)(?:st|nd|rd|th)?`;
const YEAR = String.raw`(?<year>(?:19|20)\d\d)`;

/** The fullest forms first. A month alone needs a word before it, since "may" and "march" are also verbs. */
const FORMS = [
  String.raw`\b${YEAR}[-/年](?<month>[01]?\d)(?:[-/月](?<day>[0-3]?\d))?(?!\d)`,
  String.raw`\b${DAY} (?:of )?${MONTH}\b(?:,? ?${YEAR})?`,
  String.raw`\b${MONTH}\.? ${DAY}\b(?:,? ?${YEAR})?`,
  String.raw`\b${MONTH},? (?:of )?${YEAR}`,
  String.raw`\b(?:in|of|during|since|last|early|late|mid)[ -]${MONTH}\b`,
  String.raw`\b(?<month>[01]?\d)月(?:(?<day>[0-3]?\d)[日号])?`,
].map((form) => new RegExp(form, "i"));

const TIME_WORD =
  /\b(?:yesterday|today|tonight|tomorrow|recently|last|next|ago|since|(?:week|weekend|month|year)s?)\b/i;

/** The date that a text names in English, in Chinese or Japanese, or with the year first. */
export function namedDate(text: string): NamedDate | undefined {
  for (const form of FORMS) {
    const { year, month, day } = form.exec(text)?.groups ?? {};
    if (month === undefined) continue;
    return {
      year: Number(year) || undefined,
      month: Number(month) || MONTHS.indexOf(month.slice(0, 3).toLowerCase()) + 1,
      day: Number(day) || undefined,
    };
  }
  return undefined;
}

/** Whether a text places something in time, as "last week" does. */
export function tellsWhen(text: string): boolean {
  return TIME_WORD.test(text);
}

export function asksWhen(text: string): boolean {
  return /^\s*(?:when|since when|how long)\b/i.test(text);
}
