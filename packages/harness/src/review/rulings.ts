import type { Actor } from "@belay/contracts";
import { recordEpisode } from "@belay/memory";
import { openDisagreements, ruleOnFinding } from "@belay/review/ledger";
import { nameOf, placeOf } from "@belay/review/output";
import type { Finding, Ruling } from "@belay/review/report";
import { visible } from "@belay/text";
import type { InboxSource } from "../inbox.ts";
import type { Project } from "../project/project.ts";

function describe(finding: Finding): string {
  const raisers = [...new Set(finding.members.map(nameOf))].join(", ");
  return `${placeOf(finding)}: ${finding.text} Raised by ${raisers}.`;
}

export const disputedFindings: InboxSource = async ({ store }) =>
  (await openDisagreements(store)).map(({ finding, at }) => {
    const { id, opinions } = finding;
    const rejections = opinions
      .filter(({ stance }) => stance === "reject")
      .map((each) => `Rejected by ${nameOf(each)}: ${each.why}`);
    const summary = visible([describe(finding), ...rejections].join(" "));
    return { id, at, kind: "disagreement", summary, answers: [`rule ${id} uphold`, `rule ${id} dismiss`] };
  });

/** Records a person's ruling on a finding, and remembers it as a decision of theirs. */
export async function ruleAndRemember(
  { store }: Project,
  operator: Actor,
  id: string,
  ruling: Ruling,
  why?: string,
): Promise<string> {
  const finding = await store.write(operator, (tx) => ruleOnFinding(tx, id, ruling, why));
  const content = `Review finding ${ruling}${why ? ` (${why})` : ""}. ${describe(finding)}`;
  await recordEpisode(store, operator, { type: "decision", content, ref: id });
  return content;
}
