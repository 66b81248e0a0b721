import { type Actor, BelayError } from "@belay/contracts";
import { randomId, type Store } from "@belay/store";
import { type AskOptions, askAll, textOf, withAsking } from "./ask.ts";
import type { Change } from "./change/change.ts";
import { measureCoverage, skippedCoverage } from "./coverage.ts";
import { fixedSince } from "./earlier.ts";
import { byImportance } from "./findings.ts";
import { findingsAnswer } from "./layers/answers.ts";
import { riskyComments } from "./layers/comments.ts";
import { LENSES, type Lens, pathMatcher } from "./layers/lenses.ts";
import { planTasks } from "./layers/plan.ts";
import { claimedClosed, earlierFindings } from "./ledger/findings.ts";
import { saveReview } from "./ledger/reviews.ts";
import type { Report } from "./report.ts";
import type { Reviewer } from "./reviewers/reviewer.ts";
import { decide } from "./verdict.ts";
import { weigh } from "./weigh.ts";

const DEFAULT_QUORUM = 2;
const MEDIA = ["*.{png,jpg,jpeg,gif,webp,avif,ico,woff,woff2,ttf,otf,mp3,mp4,webm}"];

export interface ReviewOptions extends AskOptions {
  /** Nobody else is ever called. Their names must differ. */
  reviewers: readonly Reviewer[];
  /** How many lineages, beside the authors', must read every file. */
  quorum?: number | undefined;
  /** The lineages that wrote the change. */
  authors?: readonly string[] | undefined;
  /** The ids of findings that the change claims to close. */
  closes?: readonly string[] | undefined;
  /** Patterns for files that need no review, beside images, fonts and recordings. */
  skip?: readonly string[] | undefined;
  /** Added to the built-in lenses, or in place of those with the same names. */
  lenses?: Record<string, Lens> | undefined;
}

/** Reviews a change, and records the review in the ledger. A reviewer that fails is part of the report, not a fault. */
export async function review(store: Store, actor: Actor, change: Change, options: ReviewOptions): Promise<Report> {
  const { reviewers, closes = [], skip = [], lenses } = options;
  refuseBadInput(change, reviewers);
  const quorum = { size: options.quorum ?? DEFAULT_QUORUM, authors: [...new Set(options.authors)] };
  const isSkipped = pathMatcher([...MEDIA, ...skip]);
  const { files = [], skipped = [] } = Object.groupBy(change.files, ({ path }) =>
    isSkipped(path) ? "skipped" : "files",
  );
  const readable = files.filter(({ unreadable }) => !unreadable);
  const earlier = await earlierFindings(store, change);
  const closed = [...(await claimedClosed(store, closes, change.messages)), ...(await fixedSince(earlier, change))];

  const tasks = planTasks(readable, reviewers, { ...LENSES, ...lenses }, closed);
  const { first, second } = await withAsking({ ...change, files: readable }, options, async (asking) => {
    const first = await askAll(tasks, findingsAnswer, asking);
    return { first, second: await weigh(first, earlier, change, asking) };
  });

  const outcomes = [...first, ...second.outcomes];
  const evidence = {
    findings: second.findings.sort(byImportance),
    coverage: [...measureCoverage(files, tasks, first, quorum), ...skipped.map(skippedCoverage)],
    calls: outcomes.map(({ call }) => call),
  };
  const report: Report = {
    id: randomId(),
    at: store.now(),
    range: change.range,
    tree: change.tree,
    authors: quorum.authors,
    ...decide(evidence, quorum, reviewers.length),
    ...evidence,
    advice: readable.flatMap(riskyComments),
  };
  const given = new Map(outcomes.map(({ call, task }) => [call.given, textOf(task.question)]));
  await saveReview(store, actor, change, report, given);
  return report;
}

function refuseBadInput({ files, range }: Change, reviewers: readonly Reviewer[]): void {
  if (files.length === 0) {
    throw new BelayError(
      "input",
      "no-change",
      `There is nothing to review in ${range}. Name a range, such as main..HEAD.`,
    );
  }
  const twin = reviewers.find(({ name }, index) => reviewers.findIndex((other) => other.name === name) < index);
  if (twin)
    throw new BelayError(
      "input",
      "duplicate-reviewer",
      `Two reviewers are named ${twin.name}. Give each its own name.`,
    );
}
