import { BelayError } from "@belay/contracts";
import { recordEpisode } from "@belay/memory";
import { getFindings, openDisagreements, ruleOnFinding } from "@belay/review/ledger";
import { nameOf, placeOf, voicesOf } from "@belay/review/output";
import type { Finding, Ruling } from "@belay/review/report";
import { visible } from "@belay/text";
import type { InboxSource } from "../inbox.ts";
import type { Ruler } from "../rule.ts";
import type { Explainer } from "../why.ts";

const RULING_OF = new Map<string, Ruling>([
  ["uphold", "upheld"],
  ["dismiss", "dismissed"],
]);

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
export const ruleOnReview: Ruler = async ({ store }, operator, { id, ruling: word, reason }) => {
  if ((await getFindings(store, [id])).length === 0) return undefined;
  const ruling = RULING_OF.get(word);
  if (!ruling)
    throw new BelayError("input", "unknown-ruling", `Rule on a finding with "uphold" or "dismiss", not "${word}".`);
  const finding = await store.write(operator, (tx) => ruleOnFinding(tx, id, ruling, reason));
  const content = `Review finding ${ruling}${reason ? ` (${reason})` : ""}. ${describe(finding)}`;
  await recordEpisode(store, operator, { type: "decision", content, ref: id });
  return visible(content);
};

export const explainFinding: Explainer = async ({ store }, _caller, id) => {
  const [recorded] = await getFindings(store, [id]);
  if (!recorded) return undefined;
  const { finding, ruledBy, why } = recorded;
  const standing = [`${finding.severity}, ${finding.standing}`, ruledBy && `by ${ruledBy}`, why && `(${why})`]
    .filter(Boolean)
    .join(" ");
  return { id, kind: "finding", summary: describe(finding), details: [standing, ...voicesOf(finding)], because: [] };
};
