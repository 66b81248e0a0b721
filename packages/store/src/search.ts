import { terms } from "@belay/text";
import type { Kysely } from "kysely";
import { chunks, type Reader } from "./reader.ts";
import type { RecordKind, Row } from "./records.ts";

/** What search knows of a record. */
export interface SearchDocument {
  text: string;
}

export interface Match {
  id: string;
  score: number;
  /** How many of the query's distinct terms the record holds. */
  matched: number;
}

interface SearchTables {
  search_postings: { scope: string; kind: string; term: string; id: string; count: number; length: number };
  search_totals: { scope: string; kind: string; documents: number; length: number };
}

const MAX_QUERY_TERMS = 64;
const SATURATION = 1.2;
const LENGTH_WEIGHT = 0.5;

const tables = ({ db }: Reader): Kysely<SearchTables> => db.withTables<Pick<SearchTables, keyof SearchTables>>();

async function addToTotals(tx: Reader, kind: RecordKind, documents: number, length: number): Promise<void> {
  await tables(tx)
    .insertInto("search_totals")
    .values({ scope: tx.scope, kind: kind.name, documents, length })
    .onConflict((conflict) =>
      conflict.columns(["scope", "kind"]).doUpdateSet((is) => ({
        documents: is("search_totals.documents", "+", documents),
        length: is("search_totals.length", "+", length),
      })),
    )
    .execute();
}

export async function addToIndex(tx: Reader, kind: RecordKind, rows: readonly Row[]): Promise<void> {
  const documents = rows.flatMap((row) => {
    const document = kind.searchable?.(row);
    return document ? { id: row.id, words: terms(document.text) } : [];
  });
  if (documents.length === 0) return;
  const postings = documents.flatMap(({ id, words }) =>
    Array.from(Map.groupBy(words, String), ([term, { length: count }]) => {
      return { scope: tx.scope, kind: kind.name, term, id, count, length: words.length };
    }),
  );
  for (const batch of chunks(postings, 1_000)) await tables(tx).insertInto("search_postings").values(batch).execute();
  await addToTotals(
    tx,
    kind,
    documents.length,
    documents.reduce((sum, { words }) => sum + words.length, 0),
  );
}

export async function removeFromIndex(tx: Reader, kind: RecordKind, row: Row): Promise<void> {
  const document = kind.searchable?.(row);
  if (!document) return;
  const words = terms(document.text);
  for (const batch of chunks([...new Set(words)], 1_000)) {
    await tables(tx)
      .deleteFrom("search_postings")
      .where((is) => is.and({ scope: tx.scope, kind: kind.name, id: row.id }))
      .where("term", "in", batch)
      .execute();
  }
  await addToTotals(tx, kind, -1, -words.length);
}

/** The records of a kind that best match a query, by BM25. Any text is a valid query. */
export async function search(
  reader: Reader,
  kind: RecordKind,
  query: string,
  { limit }: { limit: number },
): Promise<Match[]> {
  const wanted = [...new Set(terms(query))].slice(0, MAX_QUERY_TERMS);
  const corpus = { scope: reader.scope, kind: kind.name };
  const totals = await tables(reader)
    .selectFrom("search_totals")
    .selectAll()
    .where((is) => is.and(corpus))
    .executeTakeFirst();
  if (!totals) return [];
  const meanLength = totals.length / totals.documents;
  const postingsOf = tables(reader)
    .selectFrom("search_postings")
    .selectAll()
    .where((is) => is.and(corpus));
  const matches = new Map<string, Match>();
  for (const term of wanted) {
    const postings = await postingsOf.where("term", "=", term).execute();
    const rarity = Math.log(1 + (totals.documents - postings.length + 0.5) / (postings.length + 0.5));
    for (const { id, count, length } of postings) {
      const damping = SATURATION * (1 - LENGTH_WEIGHT + (LENGTH_WEIGHT * length) / meanLength);
      const { score = 0, matched = 0 } = matches.get(id) ?? {};
      matches.set(id, { id, score: score + (rarity * count) / (count + damping), matched: matched + 1 });
    }
  }
  return [...matches.values()]
    .sort((one, other) => other.score - one.score || (one.id < other.id ? -1 : 1))
    .slice(0, limit);
}
