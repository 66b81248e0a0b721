import { expect, it } from "vitest";
import { onEachDatabase, tester } from "../../../../tooling/testing/index.ts";
import { scriptedReviewer as seat } from "../../../../tooling/testing/reviews.ts";
import { addedFiles, type Change, type Reviewer, review } from "../index.ts";
import type { Ruling } from "../report.ts";
import {
  getReview,
  hasPassingReview,
  listReviews,
  openDisagreements,
  reviewSchema,
  ruleOnFinding,
  scoreReviewers,
} from "./index.ts";

const CART = "const last = items[items.length];\nreturn last;\n";
const FAULT = {
  path: "cart.js",
  line: 1,
  quote: "items[items.length]",
  kind: "logic",
  text: "Reads past the end of the array.",
};
const REWORDED = {
  ...FAULT,
  quote: "const last = items[",
  text: "Off by one: the index is beyond the array's last element.",
};
const quiet = () => [seat("gpt-5"), seat("gemini-3")];
const agreeing = () => [seat("gpt-5", { findings: [FAULT] }), seat("gemini-3", { findings: [REWORDED] })];

onEachDatabase("the ledger", (database) => {
  async function open() {
    const store = await database.open({ schemas: [reviewSchema] });
    return {
      store,
      run: (cart: string, reviewers: Reviewer[], change: Partial<Change> = {}, closes: string[] = []) =>
        review(store, tester, { ...addedFiles({ "cart.js": cart }), ...change }, { reviewers, closes }),
      rule: (id: string | undefined, ruling: Ruling) =>
        store.write(tester, (tx) => ruleOnFinding(tx, id ?? "", ruling)),
    };
  }

  it("holds a dismissal while the code moves, and lets go when the code changes (R35)", async () => {
    const { run, rule } = await open();
    const [finding, ...others] = (await run(CART, agreeing())).findings;
    expect([finding?.lineages, finding?.members.length, others]).toEqual([["google", "openai"], 2, []]);
    await rule(finding?.id, "dismissed");

    expect(await run(`${"step();\n".repeat(5)}${CART}`, agreeing())).toMatchObject({
      verdict: "APPROVE",
      findings: [{ id: finding?.id, line: 6, standing: "dismissed" }],
    });
    expect(await run(CART.replace("];", "].price;"), agreeing())).toMatchObject({
      verdict: "REVISE",
      findings: [{ standing: "agreed" }],
    });
  });

  it.each([
    ["another fault in that line", { kind: "security", text: "Leaks another customer's basket." }],
    ["the same words about the next line", { quote: "return last" }],
  ])("does not stretch a dismissal to %s", async (_, changes) => {
    const { run, rule } = await open();
    await rule((await run(CART, agreeing())).findings[0]?.id, "dismissed");

    expect((await run(CART, [seat("gpt-5", { findings: [{ ...FAULT, ...changes }] })])).verdict).toBe("REVISE");
  });

  it("keeps a disagreement open, however quiet later reviews are, until a person rules", async () => {
    const { store, run, rule } = await open();
    const { findings } = await run(CART, [
      seat("gpt-5", { findings: [FAULT] }),
      seat("gemini-3", { stance: "reject" }),
    ]);

    expect((await run(`step();\n${CART}`, quiet())).verdict).toBe("STALL");
    expect((await run("rewritten();", quiet())).verdict).toBe("APPROVE");
    expect(await openDisagreements(store)).toMatchObject([
      { finding: { id: findings[0]?.id, opinions: [{ lineage: "google" }] } },
    ]);

    await rule(findings[0]?.id, "upheld");
    expect(await openDisagreements(store)).toEqual([]);
    expect((await run(`step();\n${CART}`, quiet())).verdict).toBe("REVISE");
  });

  it("reminds the next round of an upheld finding whose code still stands", async () => {
    const { run, rule } = await open();
    await rule((await run(CART, agreeing())).findings[0]?.id, "upheld");
    const reviewer = seat("gpt-5");
    await run(`guard();\n${CART}`, [reviewer]);

    expect(reviewer.questions[0]?.data).toContain(FAULT.text);
  });

  it("does not pass the same tree for being asked again", async () => {
    const { run } = await open();
    await run(CART, agreeing());

    expect((await run(CART, quiet())).verdict).toBe("REVISE");
  });

  it("gives the general review the findings that a change claims to close", async () => {
    const { run } = await open();
    const id = (await run(CART, agreeing())).findings[0]?.id ?? "";
    const given = async (change: Partial<Change>, closes?: string[]) => {
      const reviewer = seat("gpt-5");
      await run("fixed();", [reviewer], change, closes);
      return /same class[\s\S]*Reads past the end/.test(
        `${reviewer.questions[0]?.instructions}${reviewer.questions[0]?.data}`,
      );
    };

    expect(await given({ baseTree: "later" })).toBe(false);
    expect(await given({ baseTree: "later" }, [id])).toBe(true);
    expect(await given({ baseTree: "later", messages: `Fix the cart\n\nCloses ${id}.` })).toBe(true);
    expect(await given({})).toBe(true);
    await expect(given({}, ["nothing"])).rejects.toMatchObject({ code: "not-found" });
  });

  it("vouches for exactly the tree that passed, while all that is unpushed below it has passed too", async () => {
    const { store, run } = await open();
    await run(CART, quiet(), { tree: "top", baseTree: "below", basePushed: false });
    expect(await hasPassingReview(store, "top")).toBe(false);

    await run(CART, quiet(), { tree: "below" });
    expect([await hasPassingReview(store, "top"), await hasPassingReview(store, "other")]).toEqual([true, false]);

    await run(CART, agreeing(), { tree: "top" });
    expect(await hasPassingReview(store, "top")).toBe(false);
  });

  it("records which model said what, what it was given, and the ruling", async () => {
    const { store, run, rule } = await open();
    const { id, findings } = await run(CART, agreeing());
    await rule(findings[0]?.id, "upheld");
    const { report, given } = await getReview(store, id);

    expect(report.findings).toMatchObject([
      { standing: "upheld", members: [{ model: "gpt-5", text: FAULT.text }, { model: "gemini-3" }] },
    ]);
    expect(given[report.calls[0]?.given ?? ""]).toContain("1 + const last");
  });

  it("scores reviewers once there is enough to go by, and counts a finding that recurs once", async () => {
    const { store, run, rule } = await open();
    const scores = async () => scoreReviewers(await listReviews(store, 10));
    await run("nothing();", quiet());
    expect(await scores()).toMatchObject({
      reviewers: [{ precision: null }, { precision: null }],
      pairs: [{ overlap: null }],
      effectiveReviewers: null,
    });

    const faults = Array.from({ length: 10 }, (_, at) => ({ ...FAULT, quote: `step(${at});` }));
    const code = faults.map(({ quote }) => quote).join("\n".repeat(30));
    const panel = () => [seat("gpt-5", { findings: faults }), seat("gemini-3", { findings: faults.slice(0, 5) })];
    const { findings } = await run(code, panel());
    for (const [index, { id }] of findings.entries()) await rule(id, index < 7 ? "upheld" : "dismissed");
    await run(code, panel());

    expect(await scores()).toMatchObject({
      reviewers: [
        { reviewer: "gemini-3", findings: 5, precision: 1, loneCatches: 0 },
        { reviewer: "gpt-5", findings: 10, precision: 0.7, loneCatches: 2 },
      ],
      pairs: [{ findings: 10, overlap: 0.5 }],
      effectiveReviewers: 2 / 1.5,
    });
  });
});
