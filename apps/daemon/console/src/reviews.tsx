import type { VNode } from "preact";
import type { Output } from "./api.ts";
import { Heading, Table } from "./parts/layout.tsx";
import { Badge, When } from "./parts/marks.tsx";
import { Empty, Load } from "./parts/states.tsx";
import type { ViewProps } from "./views.ts";

type Report = Output<"reviewList">["reviews"][number];
type Finding = Report["findings"][number];

const lineageOf = ({ lineage }: { lineage?: string | undefined }): string => lineage ?? "unknown lineage";

/** What the reviewers of one lineage said of a finding. */
function Stance({ finding, lineage }: { finding: Finding; lineage: string }): VNode {
  const raised = finding.members.find((member) => lineageOf(member) === lineage);
  const opinion = finding.opinions.find((each) => lineageOf(each) === lineage);
  return (
    <div>
      <p class="meta">
        <strong>{lineage}</strong>
        {raised ? <Badge word="raised it" /> : opinion ? <Badge word={`${opinion.stance}s`} /> : "said nothing"}
      </p>
      <p class="stored quiet">{raised?.text ?? opinion?.why}</p>
    </div>
  );
}

function FindingCard({ finding, lineages }: { finding: Finding; lineages: string[] }): VNode {
  const { severity, standing, path = "the whole change", line, text, code } = finding;
  return (
    <article class="card">
      <p class="meta">
        <Badge word={severity} /> <Badge word={standing} /> <code>{line ? `${path}:${line}` : path}</code>
      </p>
      <p class="stored lead">{text}</p>
      {code && <pre>{code}</pre>}
      <div class="columns">
        {lineages.map((lineage) => (
          <Stance key={lineage} finding={finding} lineage={lineage} />
        ))}
      </div>
    </article>
  );
}

function Review({ range, verdict, at, reasons, findings, calls }: Report): VNode {
  const lineages = [...new Set(calls.filter(({ failure }) => !failure).map(lineageOf))].sort();
  return (
    <section class="stack">
      <h2 class="title">{range}</h2>
      <p class="meta">
        <Badge word={verdict} /> <When at={at} /> <span>Answered by {lineages.join(", ") || "nobody"}</span>
      </p>
      {reasons.length > 0 && <p class="stored quiet">{reasons.join("\n")}</p>}
      {findings.map((finding) => (
        <FindingCard key={finding.id} finding={finding} lineages={lineages} />
      ))}
    </section>
  );
}

function Ledger({ reviewers }: Output<"reviewLedger">): VNode {
  return (
    <Table
      caption="Each reviewer's record"
      heads={["Reviewer", "Models", "Findings", "Upheld", "Lone catches"]}
      rows={reviewers.map(({ reviewer, models, findings, precision, loneCatches }) => [
        reviewer,
        models.join(", "),
        findings,
        precision === null ? "too few rulings" : `${Math.round(precision * 100)}%`,
        loneCatches,
      ])}
    />
  );
}

export function Reviews({ project }: ViewProps): VNode {
  return (
    <>
      <Heading title="Reviews">The latest reviews, and what each lineage of models made of each finding.</Heading>
      <Load from={() => project.call("reviewList", {})}>
        {({ reviews }) =>
          reviews.length === 0 ? (
            <Empty title="No reviews yet">
              Name reviewers in <code>.belay/config.yaml</code>, and run <code>belay review</code>
            </Empty>
          ) : (
            reviews.map((report) => <Review key={report.id} {...report} />)
          )
        }
      </Load>
      <Load from={() => project.call("reviewLedger", {})}>{(scores) => <Ledger {...scores} />}</Load>
    </>
  );
}
