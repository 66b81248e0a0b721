import type { VNode } from "preact";
import { Load } from "./states.tsx";

export interface NetworkProps {
  label: string;
  nodes: { id: string; name: string; href: string; central?: boolean }[];
  links: { source: string; target: string; name: string }[];
}

/** A drawing of a graph. Its code is fetched when one is first shown. */
export function Network(props: NetworkProps): VNode {
  return <Load from={() => import("./drawing.tsx")}>{({ Drawing }) => <Drawing {...props} />}</Load>;
}
