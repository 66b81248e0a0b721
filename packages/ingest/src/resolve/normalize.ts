import type { FieldKind } from "../vocabulary.ts";

const WORD = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[\p{L}\p{N}\p{M}]+/gu;
const ASCII_WORD = /[a-z0-9]+/g;
const NOT_A_VALUE = /^(?:n\/a|null|none|nan|unknown|tbd|#n\/a)$|\[vault:/i;
/** Enough to tell any two texts apart, and a bound on the cost of comparing them. */
const MAX_COMPARED_CHARACTERS = 1_000;
/** The end of a number is the same with or without its country and trunk prefixes. */
const PHONE_DIGITS = 9;

const LEGAL_FORMS = new Set(
  "ltd limited inc incorporated corp corporation co company llc llp plc gmbh ag sa sarl bv nv pty".split(" "),
);
const HONORIFICS = new Set("mr mrs ms miss mx dr prof sir dame rev".split(" "));
const GENERATIONS = new Set("jr sr ii iii iv".split(" "));
const STREET_WORDS = new Map(
  Object.entries({
    street: "st",
    road: "rd",
    avenue: "ave",
    boulevard: "blvd",
    drive: "dr",
    lane: "ln",
    place: "pl",
    square: "sq",
    court: "ct",
    north: "n",
    south: "s",
    east: "e",
    west: "w",
    first: "1st",
    second: "2nd",
    third: "3rd",
    fourth: "4th",
    fifth: "5th",
    sixth: "6th",
    seventh: "7th",
    eighth: "8th",
    ninth: "9th",
  }),
);

/** The words of a value, without case, accents or apostrophes. */
function words(value: string): string[] {
  const lower = value.slice(0, MAX_COMPARED_CHARACTERS).toLowerCase().replace(/['’]/g, "");
  if (/^[ -~]*$/.test(lower)) return lower.match(ASCII_WORD) ?? [];
  const unaccented = lower.normalize("NFKD").replace(/[\u0300-\u036f]/g, "");
  return unaccented.match(WORD) ?? [];
}

/** Whether a cell says anything. A vaulted value does not: its token is random. */
export function isValue(cell: string | undefined): cell is string {
  return cell !== undefined && !NOT_A_VALUE.test(cell);
}

/** A value as it is compared, or "" if nothing is left of it. Spaces part the words of kinds that have words. */
export function normalize(kind: FieldKind, value: string): string {
  switch (kind) {
    case "email":
    case "number":
      return value.slice(0, MAX_COMPARED_CHARACTERS).toLowerCase();
    case "phone":
      return value
        .replace(/(?<=\d.*)[a-z].*/i, "")
        .replace(/\D/g, "")
        .slice(-PHONE_DIGITS);
    case "name":
      return words(value)
        .filter((word, at) => at === 0 || !LEGAL_FORMS.has(word))
        .join(" ");
    case "address":
      return words(value)
        .map((word) => STREET_WORDS.get(word) ?? word)
        .join(" ");
    case "date":
      return words(value).join("").slice(0, "YYYYMMDD".length);
    case "text":
    case "city":
      return words(value).join(" ");
    default:
      return words(value).join("");
  }
}

/** A person's name in parts that say nothing of one another, so that no word counts twice. */
export interface PersonName {
  givenName: string;
  familyName: string;
  /** Middle names, and any other words. */
  name: string;
}

function nameWords(name: string): string[] {
  const inverted = /^([^,\s]+),([^,]+)$/.exec(name);
  const all = words(inverted ? `${inverted[2]} ${inverted[1]}` : name);
  return all.filter((word) => !HONORIFICS.has(word));
}

/** Parts a name that may be given whole, in columns of its own, or both. */
export function personName(given: string, family: string, wholeNames: readonly string[]): PersonName {
  const [whole = [], ...others] = wholeNames.map(nameWords);
  const core = whole.filter((word) => !GENERATIONS.has(word));
  const [givenWords, familyWords] = [nameWords(given), words(family)];
  const familyName = familyWords.join("") || (core.length > 1 ? core.at(-1) : undefined) || "";
  const givenName = givenWords[0] ?? (core[0] === familyName ? undefined : core[0]) ?? "";
  const rest = new Set([...givenWords, ...whole, ...others.flat()]);
  for (const word of [givenName, familyName, ...familyWords]) rest.delete(word);
  return { givenName, familyName, name: [...rest].join(" ") };
}
