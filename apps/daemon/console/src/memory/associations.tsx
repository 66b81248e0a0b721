import type { VNode } from "preact";
import type { Output } from "../api.ts";
import { Network } from "../parts/network.tsx";
import { Empty, Load } from "../parts/states.tsx";
import { hrefTo } from "../route.ts";
import type { ViewProps } from "../views.ts";
import { MemoryHeading } from "./heading.tsx";

function Linked({ total, associations, episodes }: Output<"associationsGraph">): VNode {
  if (total === 0) {
    return <Empty title="No associations yet">Wrap with a pattern that cites two episodes, and they are linked.</Empty>;
  }
  return (
    <>
      <Network
        label="Episodes that were cited together"
        nodes={episodes.map(({ id, content }) => ({ id, name: content, href: hrefTo({ view: "why", id }) }))}
        links={associations.map(({ one, other, strength }) => ({
          source: one,
          target: other,
          name: strength.toFixed(1),
        }))}
      />
      <p class="quiet">
        Episodes that were cited together, and how strongly.
        {total > associations.length && ` These are the strongest ${associations.length} of ${total} links.`}
      </p>
    </>
  );
}

export function Associations({ project }: ViewProps): VNode {
  return (
    <>
      <MemoryHeading />
      <Load from={() => project.call("associationsGraph", {})}>{(graph) => <Linked {...graph} />}</Load>
    </>
  );
}
