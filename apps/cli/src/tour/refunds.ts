import { type Reviewer, review, withChange } from "@belay/review";
import { writeFiles } from "./stage.ts";
import type { Cast } from "./story.ts";

const PATH = "refund.mjs";
const CODE = `export function refund(order, cents) {
  if (cents > order.paid) throw new Error("More than was paid");
  order.refunded += cents;
  return Math.floor(cents * 1.2);
}
`;

const TWICE = {
  severity: "major",
  kind: "logic",
  line: 2,
  quote: "if (cents > order.paid)",
  text: "Earlier refunds are not counted, so an order can be refunded twice.",
};
const FLOOR = {
  severity: "major",
  kind: "data",
  line: 4,
  quote: "Math.floor(cents * 1.2)",
  text: "Rounding down returns a cent less tax than was charged.",
};

/** A scripted reviewer of an invented lineage. It raises these findings, and rejects any other that it is shown. */
function scripted(lineage: string, findings: object[]): Reviewer {
  return {
    name: `scripted-${lineage}`,
    asked: "scripted",
    lineage,
    async answer({ data, paths }) {
      const doubted = Array.from(data.matchAll(/^\{"id":"(\w+)"/gm), ([, id]) => id);
      const opinions = doubted.map((id) => ({ id, stance: "reject", why: "The payment provider rounds it again." }));
      const placed = findings.map((finding) => ({ ...finding, path: PATH }));
      return { model: "scripted", text: JSON.stringify({ read: paths, findings: placed, opinions }) };
    },
  };
}

/** A real review of a new file, in which two lineages agree on one fault and differ on another. */
export async function reviewRefunds({ project, person }: Cast): Promise<void> {
  writeFiles(project.place.root, { [PATH]: CODE });
  const reviewers = [scripted("alder", [TWICE, FLOOR]), scripted("birch", [TWICE])];
  await withChange(project.worktree, (change) =>
    review(project.store, person, change, { reviewers, skip: [".belay/**"] }),
  );
}
