import type { VNode } from "preact";
import { Heading } from "../parts/layout.tsx";

export function MemoryHeading(): VNode {
  return (
    <Heading title="Memory" tabs={{ memory: "Patterns and search", wraps: "Wraps", associations: "Associations" }}>
      What the agents have learnt, and what it rests on.
    </Heading>
  );
}
