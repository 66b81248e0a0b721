import { BelayError } from "@belay/contracts";
import {
  currentDocuments,
  currentTables,
  ENTITY_TYPES,
  explain,
  listEntities,
  mayRead,
  queuedMerges,
  readImports,
  unansweredTopics,
  walk,
} from "@belay/ingest/graph";
import { z } from "zod";
import { readGraph, withKnowledge } from "../knowledge/read.ts";
import { defineOperation } from "./operation.ts";

const TOPICS_SHOWN = 20;

const id = z.string().min(1).max(200);
const type = z.enum(ENTITY_TYPES).optional();
const limit = z.int().min(1).max(1_000).optional();
const text = z.string();
const provenance = z.object({
  source: text,
  origin: text,
  place: text,
  confidence: z.number(),
  at: text,
  extractor: text,
  import: text,
});
const edges = z.array(z.object({ id: text, type: text, from: text, to: text, provenance }));
const record = z.object({ id: text, source: text, key: text });
const ruled = z.object({ verdict: text, parts: z.array(z.array(text)) });

function found<T>(thing: T | undefined, sought: string): T {
  if (thing) return thing;
  throw new BelayError("input", "not-found", `The graph has nothing with the id ${sought} that you may read.`);
}

export const graphEntities = defineOperation({
  name: "graph_entities",
  description: "List the entities, each with its source records.",
  caller: "agent",
  input: z.strictObject({ type, limit: z.int().min(1).optional(), offset: z.int().min(0).default(0) }),
  output: z.object({
    total: z.number(),
    entities: z.array(z.object({ id: text, type: text, name: text, records: z.array(record) })),
  }),
  async run(project, caller, input) {
    const all = await readGraph(project, caller, (reader, clearance) => listEntities(reader, clearance, input.type));
    return { total: all.length, entities: all.slice(input.offset).slice(0, input.limit) };
  },
});

export const graphSearch = defineOperation({
  name: "graph_search",
  description: "Search the passages and entities.",
  caller: "agent",
  input: z.strictObject({ query: z.string().max(100_000), type, limit }),
  output: z.object({
    results: z.array(
      z.object({ id: text, kind: text, content: text, source: text, place: text, at: text, sensitivity: text }),
    ),
  }),
  run: async (project, caller, input) => ({ results: await withKnowledge<never>(project, caller, input, []) }),
});

export const graphShow = defineOperation({
  name: "graph_show",
  description: "Show a node or an edge, and where it came from.",
  caller: "agent",
  input: z.strictObject({ id }),
  output: z.object({
    id: text,
    kind: text,
    type: text,
    name: text,
    properties: z.array(z.object({ name: text, value: text, source: text })),
    provenance: z.array(provenance),
    reasons: z.array(text),
    edges,
  }),
  run: async (project, caller, input) =>
    found(await readGraph(project, caller, (reader, clearance) => explain(reader, clearance, input.id)), input.id),
});

export const graphWalk = defineOperation({
  name: "graph_walk",
  description: "Follow typed edges from an entity or passage that recall found.",
  caller: "agent",
  tool: true,
  input: z.strictObject({
    id,
    edge: z.array(text).optional(),
    type: text.optional(),
    direction: z.enum(["out", "in", "both"]).optional(),
    depth: z.int().min(1).max(6).optional(),
  }),
  output: z.object({
    nodes: z.array(z.object({ id: text, type: text, name: text, depth: z.number() })),
    edges,
    truncated: z.boolean(),
  }),
  run: async (project, caller, input) =>
    found(await readGraph(project, caller, (reader, clearance) => walk(reader, clearance, input.id, input)), input.id),
});

export const graphMerges = defineOperation({
  name: "graph_merges",
  description: "Show the possible merges that wait for a ruling, side by side.",
  caller: "agent",
  input: z.strictObject({ limit }),
  output: z.object({
    total: z.number(),
    merges: z.array(
      z.object({
        id: text,
        type: z.enum(ENTITY_TYPES),
        probability: z.number(),
        at: z.number(),
        left: record.extend({ name: text }),
        right: record.extend({ name: text }),
        rows: z.array(z.object({ field: text, left: text, right: text })),
      }),
    ),
  }),
  run: (project, caller, input) =>
    readGraph(project, caller, (reader, clearance) => queuedMerges(reader, clearance, input.limit ?? 100)),
});

export const graphSources = defineOperation({
  name: "graph_sources",
  description: "List what has been ingested, and what people asked for in vain.",
  caller: "agent",
  input: z.strictObject({}),
  output: z.object({
    sources: z.array(
      z.object({
        id: text,
        source: text,
        kind: text,
        name: text,
        origin: text,
        current: z.boolean(),
        tier: text,
        owner: text,
        sensitivity: text,
        at: z.number(),
      }),
    ),
    unanswered: z.array(z.object({ topic: text, asked: z.number() })),
  }),
  run: (project, caller) =>
    readGraph(project, caller, async (reader, clearance) => {
      const all = await readImports(reader);
      const inForce = new Set([...currentDocuments(all), ...currentTables(all)]);
      const sources = all
        .filter((entry) => entry.kind !== "held")
        .filter(({ meta }) => mayRead(clearance, meta.sensitivity))
        .map((entry) => {
          const { source, kind, name, origin, tier, at } = entry;
          const { owner, sensitivity } = entry.meta;
          return {
            id: entry.id,
            source,
            kind,
            name,
            origin,
            current: inForce.has(entry),
            tier,
            owner,
            sensitivity,
            at,
          };
        });
      // What people search for can be as sensitive as what they find.
      const topics = mayRead(clearance, "restricted") ? await unansweredTopics(reader, TOPICS_SHOWN) : [];
      return { sources, unanswered: topics.map(({ topic, unanswered }) => ({ topic, asked: unanswered })) };
    }),
});

export const graphRule = defineOperation({
  name: "graph_rule",
  description: "Rule on a queued merge. The ruling outlives later imports.",
  caller: "operator",
  input: z.strictObject({ id, ruling: z.enum(["merge", "apart"]) }),
  output: ruled,
  run: async ({ store }, caller, input) =>
    (await import("@belay/ingest")).ruleOnMerge(store, caller, input.id, input.ruling),
});

export const graphUnmerge = defineOperation({
  name: "graph_unmerge",
  description: "Undo an entity's merge, or take one record out of it.",
  caller: "operator",
  input: z.strictObject({ id, record: text.optional() }),
  output: ruled,
  run: async ({ store }, caller, input) =>
    (await import("@belay/ingest")).unmerge(store, caller, input.id, input.record),
});
