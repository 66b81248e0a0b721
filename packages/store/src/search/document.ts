import { fold, type NamedDate, rootOf, seemsForeign, tellsWhen, terms } from "@belay/text";
import type { Entry } from "./tables.ts";

/** What search knows of a record. */
export interface SearchDocument {
  text: string;
  /** Documents that follow one another in a thread, such as a session, lend each other their terms. */
  thread?: string | null | undefined;
  /** A query that names the author, or the date, prefers the document. */
  author?: string | undefined;
  at?: number | undefined;
}

/** The bits of an entry's `traits`. */
export const ASKS = 1;
export const ENDS_ASKING = 2;
export const TELLS_WHEN = 4;

export const DAY_MS = 86_400_000;

/** A query that says "user" or "agent" is about one, and not by one. */
const ROLES = new Set(["user", "assistant", "agent", "system", "human", "operator", "tool", "root", "admin", "test"]);
const MAX_NAMES = 4;

// Tags are terms that no text can give: each starts with a sign of its own.
const AUTHOR_SIGN = "@";
export const rootTag = (root: string): string => `~${root}`;

export function dateTag({ year, month, day }: NamedDate): string {
  return `%${year ?? ""}-${month}${day === undefined ? "" : `-${day}`}`;
}

export function dayOf(at: number): NamedDate {
  const date = new Date(at);
  return { year: date.getUTCFullYear(), month: date.getUTCMonth() + 1, day: date.getUTCDate() };
}

/** The tag for each word that could be a name. `claude-code` is one name, and `Ada Lovelace` two. */
export function nameTags(text: string): string[] {
  const words = fold(text).match(/[\w\u00c0-\u1fff\u3040-\ud7ff-]{2,40}/g) ?? [];
  return words.filter((word) => !ROLES.has(word)).map((word) => AUTHOR_SIGN + word);
}

export function rootTags(words: readonly string[]): string[] {
  return words.flatMap((word) => rootOf(word) ?? []).map(rootTag);
}

function dateTags(at: number): string {
  const { year, month, day } = dayOf(at);
  const wholeMonth = { month, day: undefined };
  return `${dateTag({ year, month, day })} ${dateTag({ year, ...wholeMonth })} ${dateTag({ year: undefined, ...wholeMonth })}`;
}

function traitsOf(text: string): number {
  const lastMark = Math.max(text.lastIndexOf("?"), text.lastIndexOf("？"));
  const asking = lastMark < 0 ? 0 : ASKS | (lastMark === text.length - 1 ? ENDS_ASKING : 0);
  return asking | (tellsWhen(text) ? TELLS_WHEN : 0);
}

export function toEntry(number: number, id: string, { text, thread, author, at }: SearchDocument): Entry {
  const words = terms(text);
  const { length } = words;
  const roots = seemsForeign(text) ? rootTags(words) : [];
  const names = author === undefined ? [] : nameTags(author).slice(0, MAX_NAMES);
  const all = words.concat(roots, at === undefined ? [] : dateTags(at), names);
  return { number, id, terms: ` ${all.join(" ")} `, length, thread: thread ?? null, traits: traitsOf(text) };
}

export function termsOf(entry: Entry): string[] {
  return entry.terms.length > 2 ? entry.terms.slice(1, -1).split(" ") : [];
}

export function countIn({ terms: held }: Entry, term: string): number {
  let count = 0;
  // A search that began with the space would stop at every term.
  for (let at = held.indexOf(term); at >= 0; at = held.indexOf(term, at + term.length)) {
    if (held[at - 1] === " " && held[at + term.length] === " ") count++;
  }
  return count;
}
