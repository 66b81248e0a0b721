import type { Reader } from "@belay/store";
import { clip } from "@belay/text";
import { ID_LENGTH } from "../digest.ts";
import { mayRead, type Sensitivity } from "../vocabulary.ts";
import { currentPassages, type PlacedPassage, placesIn, versionsOf } from "./documents.ts";
import { type Edge, edgeId, edgesOf } from "./edges.ts";
import { type Entity, Graph } from "./graph.ts";
import { type DocumentImport, isDocument, readImports } from "./imports.ts";
import { entityName, type Provenance, placesOf, provenanceOf, recordLabel } from "./provenance.ts";
import { readRulings } from "./rulings.ts";
import { canonical, supersessionCause } from "./versions.ts";

/** A node or an edge, with all that is known of where it came from. */
export interface Explanation {
  id: string;
  kind: "entity" | "document" | "passage" | "edge";
  type: string;
  name: string;
  /** Where sources disagree, each value is here, with its own source. */
  properties: { name: string; value: string; source: string }[];
  provenance: Provenance[];
  /** Why its records were merged, or why it was superseded. */
  reasons: string[];
  edges: Edge[];
}

async function mergeReasons(reader: Reader, { records, links }: Entity): Promise<string[]> {
  const labels = new Map(records.map((record) => [record.id, recordLabel(record)]));
  const rulings = links.some(({ ruling }) => ruling) ? await readRulings(reader) : [];
  return links.map(({ one, other, probability, ruling }) => {
    const ruled = rulings.find(({ id }) => id === ruling);
    const cause = ruled
      ? `by the ruling of ${ruled.person} on ${new Date(ruled.at).toISOString().slice(0, 10)}`
      : `with probability ${probability}`;
    return `${labels.get(one)} is ${labels.get(other)}, ${cause}`;
  });
}

async function explainEntity(reader: Reader, graph: Graph, entity: Entity): Promise<Explanation> {
  const { id, type, records, links } = entity;
  const places = await placesOf(graph, records);
  const confidences = new Map<string, number>();
  for (const { one, other, probability } of links) {
    for (const end of [one, other]) confidences.set(end, Math.max(probability, confidences.get(end) ?? 0));
  }
  return {
    id,
    kind: "entity",
    type,
    name: entityName(entity),
    properties: records.flatMap((record) =>
      Object.entries(record.values).map(([name, value]) => ({ name, value, source: recordLabel(record) })),
    ),
    provenance: records.map((record) =>
      provenanceOf(record.table, places.get(record.id) ?? "", confidences.get(record.id)),
    ),
    reasons: await mergeReasons(reader, entity),
    edges: await edgesOf(graph, entity),
  };
}

function documentEdge(from: string, type: string, to: DocumentImport, place: string): Edge {
  return { id: edgeId(from, type, to.id), type, from, to: to.id, provenance: provenanceOf(to, place) };
}

function explainPassage({ id, heading, text, document, place }: PlacedPassage): Explanation {
  const source = document.name;
  return {
    id,
    kind: "passage",
    type: "Passage",
    name: clip(text, 80),
    properties: Object.entries({ heading, text }).flatMap(([name, value]) => (value ? { name, value, source } : [])),
    provenance: [provenanceOf(document, place)],
    reasons: [],
    edges: [documentEdge(id, "PART_OF", document, place)],
  };
}

async function explainDocument(reader: Reader, clearance: Sensitivity, document: DocumentImport): Promise<Explanation> {
  const { id, name, source, origin, meta, tier } = document;
  const versions = (await versionsOf(reader, [source])).get(source) ?? [document];
  const current = canonical(versions);
  const readable = (version: DocumentImport): boolean => mayRead(clearance, version.meta.sensitivity);
  const superseded = versions.filter(
    (version) => version !== current && readable(version) && readable(current) && [version.id, current.id].includes(id),
  );
  const places = current.id === id ? await placesIn(reader, [current]) : [];
  return {
    id,
    kind: "document",
    type: "Document",
    name: meta.version ? `${name} (version ${meta.version})` : name,
    properties: Object.entries({ ...meta, tier }).map(([key, value]) => ({
      name: key,
      value: `${value}`,
      source: origin,
    })),
    provenance: [provenanceOf(document, "whole file")],
    reasons: superseded.map(
      (old) => `${old.origin} is superseded by ${current.origin}: ${supersessionCause(old, current)}`,
    ),
    edges: [
      ...superseded.map((old) => documentEdge(old.id, "SUPERSEDED_BY", current, "metadata")),
      ...Array.from(places, ([passage, place]) => documentEdge(passage, "PART_OF", current, place)),
    ],
  };
}

export async function explainNode(reader: Reader, graph: Graph, id: string): Promise<Explanation | undefined> {
  const { clearance } = graph;
  const [passage] = await currentPassages(reader, clearance, [id]);
  if (passage) return explainPassage(passage);
  const [document] = (await readImports(reader, (query) => query.where("id", "=", id))).filter(isDocument);
  if (document && mayRead(clearance, document.meta.sensitivity)) return explainDocument(reader, clearance, document);
  const entity = (await graph.entities([id])).get(id);
  return entity && explainEntity(reader, graph, entity);
}

/** The node or edge with this id, unless there is none that the caller may read. */
export async function explain(reader: Reader, clearance: Sensitivity, id: string): Promise<Explanation | undefined> {
  const graph = await Graph.open(reader, clearance);
  const node = await explainNode(reader, graph, id.slice(0, ID_LENGTH));
  if (id.length <= ID_LENGTH) return node;
  const edge = node?.edges.find((candidate) => candidate.id === id);
  if (!node || !edge) return undefined;
  const target = await explainNode(reader, graph, edge.to);
  const name = `${node.name} ${edge.type} ${target?.name}`;
  const reasons = node.kind === "document" ? node.reasons : [];
  return {
    id,
    kind: "edge",
    type: edge.type,
    name,
    properties: [],
    provenance: [edge.provenance],
    reasons,
    edges: [edge],
  };
}
