import type { Reader } from "@belay/store";
import type { Sensitivity } from "../vocabulary.ts";
import type { Edge } from "./edges.ts";
import { Graph } from "./graph.ts";
import { explainNode } from "./nodes.ts";

const MAX_NODES = 200;

export interface WalkOptions {
  /** Follow only edges of these types. */
  edge?: readonly string[] | undefined;
  /** Step only onto nodes of this type. */
  type?: string | undefined;
  direction?: "out" | "in" | "both" | undefined;
  depth?: number | undefined;
}

export interface Walk {
  nodes: { id: string; type: string; name: string; depth: number }[];
  edges: Edge[];
  /** Whether it stopped at the most nodes that a walk returns. */
  truncated: boolean;
}

/** The nodes around one, breadth first, and the edges that lead to them. */
export async function walk(
  reader: Reader,
  clearance: Sensitivity,
  id: string,
  { edge: types, type, direction = "both", depth: maxDepth = 1 }: WalkOptions = {},
): Promise<Walk | undefined> {
  const graph = await Graph.open(reader, clearance);
  const start = await explainNode(reader, graph, id);
  if (!start) return undefined;
  const reached = new Map([[start.id, { ...start, depth: 0 }]]);
  const edges = new Map<string, Edge>();
  let truncated = false;
  for (const node of reached.values()) {
    if (node.depth === maxDepth) break;
    for (const edge of node.edges) {
      const [way, far] = edge.from === node.id ? ["out", edge.to] : ["in", edge.from];
      if ((types && !types.includes(edge.type)) || (direction !== "both" && direction !== way)) continue;
      if (!reached.has(far)) {
        truncated ||= reached.size === MAX_NODES;
        const next = truncated ? undefined : await explainNode(reader, graph, far);
        if (!next || (type && next.type !== type)) continue;
        reached.set(far, { ...next, depth: node.depth + 1 });
      }
      edges.set(edge.id, edge);
    }
  }
  const nodes = Array.from(reached.values(), (node) => ({
    id: node.id,
    type: node.type,
    name: node.name,
    depth: node.depth,
  }));
  return { nodes, edges: [...edges.values()], truncated };
}
