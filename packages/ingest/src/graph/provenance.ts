import { clip } from "@belay/text";
import { linkPages, type SourceRecord } from "../schema.ts";
import type { Entity, Graph, GraphRecord, Table } from "./graph.ts";
import type { DocumentImport, TableImport } from "./imports.ts";
import { lookUp } from "./shelf.ts";

/** Where a node or an edge came from. */
export interface Provenance {
  source: string;
  origin: string;
  place: string;
  confidence: number;
  at: string;
  extractor: string;
  /** The import, which `withdraw` takes back. */
  import: string;
}

export function provenanceOf(entry: DocumentImport | TableImport, place: string, confidence = 1): Provenance {
  const { name, origin, at, extractor, id } = entry;
  return { source: name, origin, place, confidence, at: new Date(at).toISOString(), extractor, import: id };
}

/** Each record's place in its file, such as `row 7, key c-104`. */
export async function placesOf(graph: Graph, records: readonly GraphRecord[]): Promise<Map<string, string>> {
  const places = new Map<string, string>();
  for (const [table, own] of Map.groupBy(records, (record) => record.table)) {
    const ids = own.map(({ id }) => id);
    const rows = await lookUp<{ id: string; at: number }>(graph.pages, linkPages, table.manifest.places, ids);
    for (const { id, key } of own) places.set(id, `${table.unit} ${rows.get(id)?.at}, key ${key}`);
  }
  return places;
}

/** What to call a record: its name, or else its first text, or else its key. */
export function recordName({ name, values, key }: SourceRecord, { kinds }: Table): string {
  const text = Object.keys(values).find((column) => kinds[column] === "text");
  return clip(name ?? (text && values[text]) ?? key, 120);
}

/** The fullest of its records' names. */
export function fullestName(names: readonly string[]): string {
  return names.reduce((best, name) => (name.length > best.length ? name : best), "");
}

export function entityName({ records }: Entity): string {
  return fullestName(records.map((record) => recordName(record, record.table)));
}

export function recordLabel({ table, key }: GraphRecord): string {
  return `${table.name}:${key}`;
}
