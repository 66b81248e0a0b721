import type { VNode } from "preact";
import type { Output } from "../api.ts";
import { Heading, Table } from "../parts/layout.tsx";
import { When } from "../parts/marks.tsx";
import { Network } from "../parts/network.tsx";
import { Load } from "../parts/states.tsx";
import { hrefTo } from "../route.ts";
import type { ViewProps } from "../views.ts";

function Neighbours({ nodes, edges, truncated }: Output<"graphWalk">): VNode | null {
  if (edges.length === 0) return null;
  const names = new Map(nodes.map(({ id, name }) => [id, name]));
  return (
    <>
      <Network
        label="Its neighbours in the graph"
        nodes={nodes.map(({ id, name, depth }) => ({
          id,
          name,
          href: hrefTo({ view: "node", id }),
          central: depth === 0,
        }))}
        links={edges.map(({ from, to, type }) => ({ source: from, target: to, name: type }))}
      />
      <Table
        caption={truncated ? "Its first edges" : "Edges"}
        heads={["From", "Edge", "To", "Stated in"]}
        rows={edges.map(({ from, type, to, provenance: { origin, place } }) => [
          names.get(from),
          type,
          names.get(to),
          `${origin}, ${place}`,
        ])}
      />
    </>
  );
}

function Facts({ type, name, properties, provenance, reasons }: Output<"graphShow">): VNode {
  return (
    <>
      <Heading title={name}>{type}</Heading>
      <Table
        heads={["Property", "Value", "Source"]}
        rows={properties.map((property) => [property.name, property.value, property.source])}
      />
      <Table
        caption="Provenance"
        heads={["Stated in", "Confidence", "Read by", "Read"]}
        rows={provenance.map(({ origin, place, confidence, extractor, at }) => [
          `${origin}, ${place}`,
          confidence,
          extractor,
          <When key="at" at={at} />,
        ])}
      />
      <Table heads={["Why these records are one"]} rows={reasons.map((reason) => [reason])} />
    </>
  );
}

export function GraphNode({ project, route: { id = "" } }: ViewProps): VNode {
  return (
    <Load from={() => Promise.all([project.call("graphShow", { id }), project.call("graphWalk", { id })])}>
      {([node, walk]) => (
        <>
          <Facts {...node} />
          <Neighbours {...walk} />
        </>
      )}
    </Load>
  );
}
