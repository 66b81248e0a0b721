import { randomId } from "@belay/store";
import { type Asking, type Outcome, voiceOf } from "./ask.ts";
import type { Change } from "./change/change.ts";
import { joinEarlier, relocate } from "./earlier.ts";
import { standingOf, toFindings } from "./findings.ts";
import { Source } from "./ground.ts";
import { isGeneral } from "./layers/layer.ts";
import type { Recorded } from "./ledger/findings.ts";
import { lineagesOf } from "./merge/claim.ts";
import type { Finding, Member, Statement } from "./report.ts";
import type { Reviewer } from "./reviewers/reviewer.ts";
import { seekSecondOpinions } from "./second-opinions.ts";

export function membersOf(outcomes: readonly Outcome<{ findings: Statement[] }>[]): Member[] {
  return outcomes.flatMap(
    ({ call, answer }) => answer?.findings.map((said) => ({ ...voiceOf(call), layer: call.layer, ...said })) ?? [],
  );
}

/** Grounds and merges what was said, joins it to what is known, and has other lineages look at what stands alone. */
export async function weigh(
  outcomes: readonly Outcome<{ findings: Statement[] }>[],
  earlier: readonly Recorded[],
  change: Change,
  asking: Asking,
): ReturnType<typeof seekSecondOpinions> {
  const members = membersOf(outcomes);
  const source = await Source.of(change, [...members, ...earlier.map(({ finding }) => finding)]);
  const standing = earlier.flatMap((each) => relocate(each, source, change) ?? []);
  const fresh = toFindings(
    members.map((member) => source.ground(member)),
    randomId,
  );

  const lineageCount = lineagesOf(outcomes.map(({ call }) => call)).length;
  const rulings = new Map(standing.map(({ finding, ruling }) => [finding.id, ruling]));
  const judged = (finding: Finding): Finding => ({
    ...finding,
    standing: standingOf(finding, rulings.get(finding.id), lineageCount),
  });
  const second = await seekSecondOpinions(joinEarlier(fresh, standing, change).map(judged), judgesOf(outcomes), asking);
  return { ...second, findings: second.findings.map(judged) };
}

/** For each lineage, one reviewer that takes instructions and has not failed. */
function judgesOf(outcomes: readonly Outcome<unknown>[]): Map<string, Reviewer> {
  const failed = new Set(outcomes.filter(({ call }) => call.failure).map(({ task }) => task.reviewer));
  const able = outcomes.filter(({ task }) => isGeneral(task) && !task.reviewer.fixed && !failed.has(task.reviewer));
  return new Map(able.flatMap(({ call, task }) => (call.lineage ? [[call.lineage, task.reviewer] as const] : [])));
}
