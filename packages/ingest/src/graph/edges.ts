import { digestOf, recordId } from "../digest.ts";
import { linkPages, type SourceRecord } from "../schema.ts";
import type { Entity, Graph, GraphRecord } from "./graph.ts";
import type { Reference } from "./imports.ts";
import { type Provenance, placesOf, provenanceOf } from "./provenance.ts";
import { lookUp } from "./shelf.ts";

export interface Edge {
  /** It starts with the id of the record, passage or document that states the edge. */
  id: string;
  type: string;
  from: string;
  to: string;
  provenance: Provenance;
}

/** The records that refer to one record. */
export interface Inbound {
  id: string;
  from: string[];
}

export const edgeId = (statedBy: string, type: string, to: string): string => statedBy + digestOf(type, to).slice(0, 6);

/** The records that one record refers to. A cell may list several keys, parted by semicolons. */
export function targetsOf({ values }: SourceRecord, references: readonly Reference[]): (Reference & { id: string })[] {
  return references.flatMap((reference) => {
    const keys = values[reference.column]?.split(";").map((key) => key.trim()) ?? [];
    return keys.filter(Boolean).map((key) => ({ ...reference, id: recordId(reference.to, key) }));
  });
}

async function referrers(graph: Graph, ids: readonly string[]): Promise<GraphRecord[]> {
  const found: string[][] = [];
  for (const { manifest } of graph.tables) {
    for (const { from } of (await lookUp<Inbound>(graph.pages, linkPages, manifest.inbound, ids)).values())
      found.push(from);
  }
  return [...(await graph.records(found.flat())).values()];
}

/** An entity's edges, both ways. They are read from the source records, so a merge or an unmerge moves none. */
export async function edgesOf(graph: Graph, entity: Entity): Promise<Edge[]> {
  const own = entity.records.map(({ id }) => id);
  const stating = new Map([...entity.records, ...(await referrers(graph, own))].map((record) => [record.id, record]));
  const stated = [...stating.values()].flatMap((record) =>
    targetsOf(record, record.table.references).map((target) => ({ record, target })),
  );
  const ends = await graph.entities(stated.flatMap(({ record, target }) => [record.id, target.id]));
  const places = await placesOf(graph, [...stating.values()]);
  return stated.flatMap(({ record, target }) => {
    const [from, to] = [ends.get(record.id), ends.get(target.id)];
    if (!from || !to || (target.toType ?? to.type) !== to.type) return [];
    if (from.id !== entity.id && to.id !== entity.id) return [];
    const provenance = provenanceOf(record.table, `${places.get(record.id)}, column ${target.column}`);
    return { id: edgeId(record.id, target.type, target.id), type: target.type, from: from.id, to: to.id, provenance };
  });
}
