import type { Reader } from "@belay/store";
import { imports, linkPages, recordPages, type SourceRecord } from "../schema.ts";
import { type EntityType, mayRead, type Sensitivity } from "../vocabulary.ts";
import { type Head, type Link, type Membership, readHead } from "./head.ts";
import { type Import, readImports, type TableImport, type TableManifest } from "./imports.ts";
import { byId, lookUp, type PageReader, pagesOf, readPages } from "./shelf.ts";
import { currentTables } from "./versions.ts";

export type Table = TableImport & { manifest: TableManifest };

/** A record that is in force, and the import that it came by. */
export type GraphRecord = SourceRecord & { table: Table };

/** Records that are one thing, first by id. An entity goes by the id of its first record, and answers to any of them. */
export interface Entity {
  id: string;
  type: EntityType;
  records: GraphRecord[];
  links: Link[];
}

export async function readManifests<Manifest>(
  pages: PageReader,
  ids: readonly string[],
): Promise<Map<string, Manifest>> {
  return new Map((await pages.getMany(imports, ids)).map(({ id, manifest }) => [id, JSON.parse(manifest)]));
}

/** The records and merges that are in force, as one caller may see them. */
export class Graph {
  readonly pages: PageReader;
  readonly head: Head;
  /** Within a source, newest first: where two have a key, the first is in force. */
  readonly tables: readonly Table[];
  readonly clearance: Sensitivity;

  constructor(pages: PageReader, head: Head, tables: readonly Table[], clearance: Sensitivity) {
    this.pages = pages;
    this.head = head;
    this.tables = tables;
    this.clearance = clearance;
  }

  /** The graph that these imports make. */
  static async of(pages: PageReader, head: Head, all: readonly Import[], clearance: Sensitivity): Promise<Graph> {
    const current = currentTables(all);
    const manifests = await readManifests<TableManifest>(
      pages,
      current.map(({ id }) => id),
    );
    const tables = current.flatMap((table) => {
      const manifest = manifests.get(table.id);
      return manifest ? { ...table, manifest } : [];
    });
    return new Graph(pages, head, tables, clearance);
  }

  /** The published graph. Read it on a snapshot, since a later change may clear its pages away. */
  static async open(reader: Reader, clearance: Sensitivity): Promise<Graph> {
    const tables = await readImports(reader, (query) => query.where("kind", "=", "table"));
    return Graph.of(reader, await readHead(reader), tables, clearance);
  }

  /** The records among `ids`. */
  async records(ids: readonly string[]): Promise<Map<string, GraphRecord>> {
    const found = new Map<string, GraphRecord>();
    const sought = new Set(ids);
    for (const table of this.tables) {
      const onShelf = await lookUp<SourceRecord>(this.pages, recordPages, table.manifest.records, [...sought]);
      for (const [id, record] of onShelf) {
        sought.delete(id);
        if (this.shows(table)) found.set(id, { ...record, table });
      }
    }
    return found;
  }

  /** Every record of a type, in no set order. */
  async *everyRecord(type: EntityType): AsyncGenerator<{ table: Table; records: SourceRecord[] }> {
    for (const parts of Map.groupBy(this.tables, ({ source }) => source).values()) {
      if (!parts.some((part) => part.type === type)) continue;
      const seen = new Set<string>();
      const isNew = (id: string): boolean => parts.length === 1 || (!seen.has(id) && Boolean(seen.add(id)));
      for (const table of parts) {
        const pages = pagesOf(table.manifest.records).filter(isNew);
        for await (const page of readPages<SourceRecord>(this.pages, recordPages, pages)) {
          const records = page.filter(({ id }) => isNew(id));
          if (table.type === type && this.shows(table)) yield { table, records };
        }
      }
    }
  }

  /** The entity of each record among `ids`. */
  async entities(ids: readonly string[]): Promise<Map<string, Entity>> {
    const asked = await this.records(ids);
    const entities = new Map<string, Entity>();
    for (const [type, records] of Map.groupBy(asked.values(), ({ table }) => table.type)) {
      const linksOf = await this.#links(
        type,
        records.map(({ id }) => id),
      );
      const linked = [...new Set(linksOf.values())].flat().flatMap(({ one, other }) => [one, other]);
      const shown = await this.records(linked);
      for (const record of records) {
        const links = linksOf.get(record.id) ?? [];
        const members = links.flatMap(({ one, other }) => [one, other]).flatMap((id) => shown.get(id) ?? []);
        const sorted = members.length > 0 ? [...new Set(members)].sort(byId) : [record];
        const { id } = sorted[0] as GraphRecord;
        entities.set(record.id, {
          id,
          type,
          records: sorted,
          links: links.filter(({ one, other }) => shown.has(one) && shown.has(other)),
        });
      }
    }
    return entities;
  }

  async #links(type: EntityType, ids: readonly string[]): Promise<Map<string, Link[]>> {
    const shelf = this.head.resolved[type]?.memberships ?? [];
    const memberships = [...(await lookUp<Membership>(this.pages, linkPages, shelf, ids)).values()];
    const firsts = await lookUp<Membership>(
      this.pages,
      linkPages,
      shelf,
      memberships.map(({ entity }) => entity),
    );
    return new Map(memberships.map(({ id, entity }) => [id, firsts.get(entity)?.links ?? []]));
  }

  shows({ meta }: Table): boolean {
    return mayRead(this.clearance, meta.sensitivity);
  }
}
