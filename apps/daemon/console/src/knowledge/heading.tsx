import type { VNode } from "preact";
import { Heading } from "../parts/layout.tsx";

export function KnowledgeHeading(): VNode {
  return (
    <Heading title="Knowledge" tabs={{ knowledge: "Entities and sources", merges: "Possible merges" }}>
      What has been ingested, and where each part came from.
    </Heading>
  );
}
