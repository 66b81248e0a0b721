import type { Decision } from "@belay/contracts";
import { counted } from "@belay/text";
import { independentLineages, type Quorum } from "./coverage.ts";
import { isGeneral } from "./layers/layer.ts";
import { type Finding, needsFixing, type Report } from "./report.ts";

type Evidence = Pick<Report, "findings" | "coverage" | "calls">;

const NO_REVIEWERS: Decision = {
  verdict: "ABSTAIN",
  rule: "no-reviewers",
  reason: "Incomplete: no reviewer is configured, so only the comments were checked.",
};

/** The verdict, with everything that stands against the change, strongest first. */
export function decide(
  evidence: Evidence,
  quorum: Quorum,
  reviewerCount: number,
): Pick<Report, "verdict" | "rule" | "reasons"> {
  const against = [
    ...fromFindings(evidence.findings),
    ...(reviewerCount > 0 ? fromGaps(evidence, quorum) : [NO_REVIEWERS]),
  ];
  const [first] = against;
  if (first) return { verdict: first.verdict, rule: first.rule, reasons: against.map(({ reason }) => reason) };
  const read = evidence.coverage.filter(({ state }) => state === "read").length;
  const reason = `${counted(read, "file")} read by at least ${counted(quorum.size, "lineage")}, with nothing to fix.`;
  return { verdict: "APPROVE", rule: "quorum-met", reasons: [reason] };
}

/** One lineage's word can send a change back, but it takes agreement, or a person, to block it. */
function blocks(finding: Finding): boolean {
  return needsFixing(finding) && finding.severity === "critical" && finding.standing !== "lone";
}

function* fromFindings(findings: readonly Finding[]): Generator<Decision> {
  const critical = findings.filter(blocks).length;
  const toFix = findings.filter(needsFixing).length - critical;
  const disputed = findings.filter(({ standing }) => standing === "disputed").length;
  if (critical > 0)
    yield { verdict: "BLOCKED", rule: "critical-finding", reason: `${counted(critical, "critical finding")} to fix.` };
  if (toFix > 0) yield { verdict: "REVISE", rule: "open-finding", reason: `${counted(toFix, "finding")} to fix.` };
  if (disputed > 0) {
    yield {
      verdict: "STALL",
      rule: "disagreement",
      reason: `${counted(disputed, "disagreement")} for a person to rule on.`,
    };
  }
}

function* fromGaps({ coverage, calls }: Evidence, quorum: Quorum): Generator<Decision> {
  const incomplete = (rule: string, reason: string): Decision => ({
    verdict: "ABSTAIN",
    rule,
    reason: `Incomplete: ${reason}`,
  });
  for (const { reviewer, failure } of calls) {
    if (failure) yield incomplete("no-answer", `${reviewer} gave no answer: ${failure}`);
  }
  const heard = independentLineages(
    calls.filter((call) => isGeneral(call) && !call.failure),
    quorum,
  );
  const unread = coverage.filter(({ state }) => state === "unread").length;
  if (calls.length > 0 && heard.length < quorum.size) {
    const authors = quorum.authors.length > 0 ? ` The author's own (${quorum.authors.join(", ")}) does not count.` : "";
    yield incomplete(
      "too-few-lineages",
      `${counted(heard.length, "independent lineage")} answered, and the quorum is ${quorum.size}.${authors}`,
    );
  }
  if (unread > 0)
    yield incomplete("unread-file", `${unread} of ${counted(coverage.length, "file")} not read by a quorum.`);
}
