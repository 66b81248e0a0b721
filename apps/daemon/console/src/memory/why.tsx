import type { Trail } from "@belay/harness";
import { counted } from "@belay/text/display";
import type { VNode } from "preact";
import { Heading } from "../parts/layout.tsx";
import { Badge, When } from "../parts/marks.tsx";
import { Load } from "../parts/states.tsx";
import type { ViewProps } from "../views.ts";

function Step({ id, kind, summary, details, audit, because }: Trail): VNode {
  return (
    <li>
      <div class="card">
        <p class="meta">
          <Badge word={kind} /> <code>{id}</code>
        </p>
        <p class="stored lead">{summary}</p>
        {details.map((detail, line) => (
          <p key={line} class="stored quiet">
            {detail.trimEnd()}
          </p>
        ))}
        {audit.length > 0 && (
          <details class="quiet">
            <summary>{counted(audit.length, "entry", "entries")} in the log</summary>
            {audit.map(({ seq, action, actor, at }) => (
              <p key={seq}>
                <code>{seq}</code> {action} by {actor}, <When at={at} />
              </p>
            ))}
          </details>
        )}
      </div>
      {because.length > 0 && (
        <ol aria-label="It rests on">
          {because.map((step, index) => (
            <Step key={index} {...step} />
          ))}
        </ol>
      )}
    </li>
  );
}

export function Why({ project, route: { id = "" } }: ViewProps): VNode {
  return (
    <>
      <Heading title="What it rests on">Each step is the evidence for the one above, down to the receipts.</Heading>
      <Load from={() => project.call("why", { id })}>
        {(trail) => (
          <ol class="trail">
            <Step {...trail} />
          </ol>
        )}
      </Load>
    </>
  );
}
