import { isGeneral } from "../layers/layer.ts";
import type { Finding, Report, Scores } from "../report.ts";

/** Below these counts a share would be noise, so none is given. */
export const MIN_RULINGS = 5;
export const MIN_PAIR_FINDINGS = 10;

type ReviewerScore = Scores["reviewers"][number];
type PairScore = Scores["pairs"][number];

/** How the reviewers have done, from reports that are newest first. A finding that recurs counts once. */
export function scoreReviewers(reports: readonly Report[]): Scores {
  const names = [...new Set(reports.flatMap(answeredIn))].sort();
  const pairs = names.flatMap((one, index) => names.slice(index + 1).map((other) => scorePair([one, other], reports)));
  const current = reports.map(answeredIn).find((panel) => panel.length > 0) ?? [];
  return {
    reviews: reports.length,
    reviewers: names.map((name) => scoreReviewer(name, reports)),
    pairs,
    effectiveReviewers: effectiveNumber(current, pairs),
  };
}

function answeredIn({ calls }: Report): string[] {
  return [...new Set(calls.filter(({ failure }) => !failure).map(({ reviewer }) => reviewer))];
}

function distinctFindings(reports: readonly Report[]): Finding[] {
  return [
    ...new Map(
      reports.toReversed().flatMap(({ findings }) => findings.map((each) => [each.id, each] as const)),
    ).values(),
  ];
}

function scoreReviewer(name: string, reports: readonly Report[]): ReviewerScore {
  const isOwn = ({ reviewer }: { reviewer: string }): boolean => reviewer === name;
  const raised = distinctFindings(reports).filter(({ members }) => members.some(isOwn));
  const { upheld = [], dismissed = [], ungrounded = [] } = Object.groupBy(raised, ({ standing }) => standing);
  const ruled = upheld.length + dismissed.length;
  return {
    reviewer: name,
    models: [...new Set(reports.flatMap(({ calls }) => calls.filter(isOwn).flatMap(({ model }) => model ?? [])))],
    findings: raised.length,
    ungrounded: ungrounded.length,
    ruled,
    precision: ruled >= MIN_RULINGS ? upheld.length / ruled : null,
    loneCatches: upheld.filter(({ members }) => members.every(isOwn)).length,
  };
}

function scorePair(reviewers: [string, string], reports: readonly Report[]): PairScore {
  const together = reports.filter((report) => reviewers.every((name) => answeredIn(report).includes(name)));
  const raisers = distinctFindings(together)
    .filter(({ standing }) => standing !== "ungrounded")
    .map(
      ({ members }) =>
        reviewers.filter((name) => members.some((member) => member.reviewer === name && isGeneral(member))).length,
    );
  const either = raisers.filter((count) => count > 0).length;
  const both = raisers.filter((count) => count === 2).length;
  return { reviewers, findings: either, overlap: either >= MIN_PAIR_FINDINGS ? both / either : null };
}

/** Kish's effective sample size, `n / (1 + (n - 1) r)`, with the mean overlap as the correlation `r`. */
function effectiveNumber(panel: readonly string[], pairs: readonly PairScore[]): number | null {
  const within = pairs.filter(({ reviewers }) => reviewers.every((name) => panel.includes(name)));
  if (within.length === 0 || within.some(({ overlap }) => overlap === null)) return null;
  const mean = within.reduce((sum, { overlap }) => sum + (overlap ?? 0), 0) / within.length;
  return panel.length / (1 + (panel.length - 1) * mean);
}
