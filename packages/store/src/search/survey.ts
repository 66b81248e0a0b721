import { runSqlIn } from "../sql.ts";
import { countIn } from "./document.ts";
import { type Block, POSTING_BYTES } from "./postings.ts";
import { type Query, weigh, wishesOf } from "./query.ts";
import { type Ranked, REACH, rank } from "./rank.ts";
import { type Admits, shortlist, withinBudget } from "./shortlist.ts";
import { type Entry, IN_INDEX, type Index, readTotals, readUnmerged, SELECT_ENTRIES } from "./tables.ts";

/** What an index knows of a query before any postings are read. */
export interface Survey {
  index: Index;
  query: Query;
  documents: number;
  meanLength: number;
  /** How many documents hold each of the query's terms. */
  holders: ReadonlyMap<string, number>;
  unmerged: readonly Entry[];
}

export interface Effort {
  /** How many postings may be read. */
  postings: number;
  /** How many documents are ranked in full. */
  candidates: number;
  admits?: Admits | undefined;
}

const ofTerms = (list: string): string => `from search_postings where ${IN_INDEX} and term in ${list}`;

export async function survey(index: Index, text: string): Promise<Survey> {
  const wishes = wishesOf(text);
  const terms = wishes.map(({ term }) => term);
  const totals = await readTotals(index);
  const unmerged = await readUnmerged(index, totals.merged);
  const sizes = await runSqlIn<{ term: string; bytes: number }>(
    index.db,
    (list) => `select term, sum(length(postings)) as bytes ${ofTerms(list)} group by term`,
    index.key,
    terms,
  );
  const holders = new Map(sizes.map(({ term, bytes }) => [term, bytes / POSTING_BYTES]));
  for (const term of terms) {
    const spaced = ` ${term} `;
    holders.set(term, (holders.get(term) ?? 0) + unmerged.filter((entry) => countIn(entry, spaced) > 0).length);
  }
  const documents = totals.documents + unmerged.length;
  const length = unmerged.reduce((sum, entry) => sum + entry.length, totals.length);
  const query = weigh(text, wishes, holders, documents);
  return { index, query, documents, meanLength: Math.max(1, length / Math.max(1, documents)), holders, unmerged };
}

async function load({ db, key }: Index, numbers: readonly number[], into: Map<number, Entry>): Promise<void> {
  const wanted = [...new Set(numbers)].filter((number) => !into.has(number));
  const select = (list: string): string => `${SELECT_ENTRIES} and number in ${list}`;
  for (const entry of await runSqlIn<Entry>(db, select, key, wanted)) into.set(entry.number, entry);
}

const around = ({ entry: { number, thread } }: Ranked): number[] =>
  thread === null ? [] : Array.from({ length: 2 * REACH + 1 }, (_, step) => number - REACH + step);

/**
 * Picks candidates by the postings of the rarest clues, wherever in the index they lie, and ranks them and their
 * neighbours by every clue. `complete` says that no document which holds a clue was left out.
 */
export async function explore(
  { index, query, meanLength, unmerged }: Survey,
  { postings, candidates, admits }: Effort,
): Promise<{ ranked: Ranked[]; complete: boolean }> {
  const read = withinBudget(query.clues, postings);
  const select = (list: string): string => `select term, block, postings ${ofTerms(list)}`;
  const terms = read.map(({ term }) => term);
  const blocks = await runSqlIn<Block>(index.db, select, index.key, terms);
  const picked = shortlist(blocks, read, { size: candidates, meanLength, admits });
  const entries = new Map(unmerged.map((entry) => [entry.number, entry]));
  await load(index, picked, entries);
  const leaders = rank(entries, query, meanLength).slice(0, candidates / 2);
  await load(index, leaders.flatMap(around), entries);
  const ranked = rank(entries, query, meanLength).filter(({ entry }) => !admits || admits(entry.number));
  return { ranked, complete: read.length === query.clues.length && picked.length < candidates };
}
