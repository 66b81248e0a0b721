import type { Reader } from "@belay/store";
import { linkPages } from "../schema.ts";
import { ENTITY_TYPES, type EntityType, type Sensitivity } from "../vocabulary.ts";
import { Graph } from "./graph.ts";
import type { Membership } from "./head.ts";
import { fullestName, recordName } from "./provenance.ts";
import { byId, readShelf } from "./shelf.ts";

export interface EntitySummary {
  id: string;
  type: EntityType;
  name: string;
  records: { id: string; source: string; key: string }[];
}

async function entitiesOfType(graph: Graph, type: EntityType): Promise<EntitySummary[]> {
  const memberships = await readShelf<Membership>(graph.pages, linkPages, graph.head.resolved[type]?.memberships ?? []);
  const entityOf = new Map(memberships.map(({ id, entity }) => [id, entity]));
  const all: { id: string; source: string; key: string; name: string }[] = [];
  for await (const { table, records } of graph.everyRecord(type)) {
    for (const record of records) {
      all.push({ id: record.id, source: table.name, key: record.key, name: recordName(record, table) });
    }
  }
  const groups = Map.groupBy(all.sort(byId), ({ id }) => entityOf.get(id) ?? id);
  return Array.from(groups, ([entity, members]) => ({
    id: members[0]?.id ?? entity,
    type,
    name: fullestName(members.map(({ name }) => name)),
    records: members.map(({ id, source, key }) => ({ id, source, key })),
  }));
}

/** Every entity, with those of its records that the caller may read. */
export async function listEntities(
  reader: Reader,
  clearance: Sensitivity,
  only?: EntityType,
): Promise<EntitySummary[]> {
  const graph = await Graph.open(reader, clearance);
  const byType: EntitySummary[][] = [];
  for (const type of only ? [only] : ENTITY_TYPES) byType.push(await entitiesOfType(graph, type));
  return byType.flat();
}
