import type { VNode } from "preact";
import { Heading, Table } from "../parts/layout.tsx";
import { Load } from "../parts/states.tsx";
import type { ViewProps } from "../views.ts";

export function Plan({ project, route: { id = "" } }: ViewProps): VNode {
  return (
    <>
      <Heading title="Plan">Once it is approved, a seat may run it with nobody attending.</Heading>
      <Load from={() => project.call("planShow", { id })}>
        {(plan) => (
          <Table
            heads={["Term", "As proposed"]}
            rows={Object.entries({
              Deliverable: plan.deliverable,
              "Out of scope": plan.outOfScope,
              "Done when": <code>{plan.done}</code>,
              "No check can see": plan.residue,
              "That is held by": plan.holder,
              Model: plan.model ?? "The project's own",
              State: plan.state,
            })}
          />
        )}
      </Load>
    </>
  );
}
