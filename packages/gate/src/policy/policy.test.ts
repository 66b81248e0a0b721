import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { chatTraces, parsePolicy, policyJsonSchema, replay } from "./index.ts";

const where = { cwd: "/app", attended: true };
const call = (tool, input = {}, id = "1") => ({ kind: "call", call: { id, tool, input } });
const result = (value, failed = false) => ({ kind: "result", callId: "1", output: JSON.stringify(value), failed });
const prompt = (text) => ({ kind: "prompt", text });
const rulesOf = (policy, trace, options) =>
  replay(trace, { policy: parsePolicy(policy), where, now: 0, ...options }).map(({ rule }) => rule);
const rule = (fields) => ({ rules: [{ name: "mine", tools: ["refund"], verdict: "STALL", reason: "No.", ...fields }] });

it.each([
  ["headless: stall\nvouched: [make\n", /line 3/],
  ["headless: stall\n\nvoched:\n  - make\n", /line 3: voched: there is no such field/],
  ["tools:\n  a: READ_ONLY\n  b: SAFE\n", /line 3: tools\.b/],
  ["rules:\n  - name: a\n    verdict: STALL\n", /line 2: rules\.0\.reason/],
  ["rules:\n  - {name: a, verdict: STALL, reason: r,\n    when: arg.amount > 1}\n", /line 3: .*Unknown variable: arg/],
  ["rules:\n  - {name: a, verdict: STALL, reason: r, when: '1 + 1'}\n", /true or false/],
  ["rules:\n  - name: a\n    verdict: STALL\n    reason: r\n    when: !args.ok || true\n", /line 5/],
  [
    "rules:\n  - {name: a, verdict: STALL, reason: r}\n  - {name: a, verdict: STALL, reason: r}\n",
    /line 3: .*another rule/,
  ],
  ["define:\n  args: '1'\n", /line 2: .*taken/],
  ["protected:\n  - *.sqlite\n", /line 2: put \*\.sqlite in quotes/],
])("names the line of the fault in %j", (text, fault) => expect(() => parsePolicy(text)).toThrow(fault));

it("means the same however its lines end and its accents are composed", () => {
  const text = '# Rules\nrules: [{name: mine, when: args.who == "Zoë", verdict: STALL, reason: r}]\n';
  const trace = ["NFC", "NFD"].map((form) => call("refund", { who: "Zoë".normalize(form) }));

  expect(rulesOf(text.replaceAll("\n", "\r").normalize("NFD"), trace)).toEqual(["mine", "mine"]);
});

it("takes a no-break space for a space", () => {
  expect(parsePolicy("protected: [a.key,\u00a0b.key]").protected).toEqual(["a.key", "b.key"]);
});

it("has a JSON Schema that describes its fields", () => {
  expect(policyJsonSchema()).toMatchObject({
    additionalProperties: false,
    properties: { headless: { enum: ["stall", "workspace", "host"], description: expect.any(String) } },
  });
});

describe("a condition", () => {
  it("reads the arguments, the principal and the clock", () => {
    const policy = rule({ when: "args.amount * 2 > principal.limit || now.getHours() >= 18" });
    const trace = [
      call("refund", { amount: 50 }),
      call("refund", { amount: 50.5 }),
      { ...call("refund", { amount: 1 }), at: 7e7 },
    ];

    expect(rulesOf(policy, trace, { principal: { id: "c7", limit: 100 } })).toEqual(["attended", "mine", "mine"]);
  });

  it("knows an id from the user or a lookup, and not from an echo, an error or a part of another", () => {
    const before = [
      prompt("It is A-10, thanks."),
      call("find", { q: "C-30" }),
      result({ q: "C-30", ids: ["B-20"] }),
      call("find"),
      result("D-40", true),
    ];
    const asks = ["A-10", "B-20", "C-30", "D-40", "A-1"].map((id) => call("refund", { id }));

    expect(rulesOf(rule({ require: "args.id in known" }), [...before, ...asks]).slice(2)).toEqual([
      "attended",
      "attended",
      "mine",
      "mine",
      "mine",
    ]);
  });

  it.each([{}, { amount: "500" }, { amount: Number.NaN }])("is never a yes when it throws, as on %j", (input) => {
    const policy = { ...rule({ when: "args.amount > 100" }), tools: { refund: "READ_ONLY" } };
    expect(replay([call("refund", input)], { policy, where, now: 0 })).toMatchObject([
      { verdict: "STALL", rule: "mine" },
    ]);
  });
});

describe("a loop", () => {
  const times = (count, step) => Array.from({ length: count }, (_, at) => step(at)).flat();
  const bash = (command) => call("Bash", { command });

  it("stalls past its cap, until the next prompt, and can still report a blocker", () => {
    const trace = [
      call("Read"),
      call("Read"),
      call("Read"),
      call("mcp__belay__report_blocker"),
      prompt("Go on"),
      call("Read"),
    ];
    expect(rulesOf({ loop: { calls: 2 } }, trace)).toEqual([
      "read-only",
      "read-only",
      "iteration-cap",
      "read-only",
      "read-only",
    ]);
  });

  it("stalls when it goes round with the same results, and not for a new call", () => {
    const round = () => [bash("make"), result("no"), call("Read"), result("same")];
    expect(rulesOf({}, [...times(7, round), bash("make"), bash("ls")]).slice(-3)).toEqual([
      "read-only",
      "no-progress",
      "attended",
    ]);
  });

  it("stalls a tool that keeps failing", () => {
    expect(
      rulesOf(
        {},
        times(27, (at) => [bash(`make ${at}`), result(at, true)]),
      ).slice(-2),
    ).toEqual(["attended", "retry-budget"]);
  });

  it("stalls acting once it has converged", () => {
    const policy = { loop: { converged: "results.exists(r, r.result.score >= 0.9)" } };
    const trace = [
      call("tune"),
      result({ score: 0.5 }),
      call("tune"),
      result({ score: 0.9 }),
      call("tune"),
      call("Read"),
    ];
    expect(rulesOf(policy, trace)).toEqual(["attended", "attended", "converged", "read-only"]);
  });

  it("is not seen in a long day of edits, failing tests and waiting", () => {
    const work = times(1_000, (at) => [call("Edit", { at }), result(""), bash("npm test"), result("1 failed", true)]);
    const waiting = times(100, () => [bash("sleep 30; gh run view"), result("queued")]);
    expect(new Set(rulesOf({}, [...work, ...waiting]))).toEqual(new Set(["attended"]));
  });
});

it("holds an airline agent to its written policy", () => {
  const policy = readFileSync(new URL("../../../../test-fixtures/airline/policy.yaml", import.meta.url), "utf8");
  const asks = (name, args) => ({ role: "assistant", tool_calls: [{ id: "1", function: { name, arguments: args } }] });
  const cancel = asks("cancel_reservation", '{"reservation_id": "R1"}');
  const booked = (insurance) => ({
    role: "tool",
    tool_call_id: "1",
    content: JSON.stringify({
      reservation_id: "R1",
      cabin: "economy",
      insurance,
      created_at: "2024-05-01T10:00:00",
      flights: [],
    }),
  });
  const lookUp = asks("get_reservation_details", "{}");
  const messages = [
    cancel,
    lookUp,
    booked("no"),
    cancel,
    lookUp,
    booked("yes"),
    cancel,
    asks("book_reservation", "{cut"),
  ];

  expect(rulesOf(policy, chatTraces([{ messages }], "runs")[0])).toEqual([
    "look-up-first",
    "read-only",
    "not-cancellable",
    "read-only",
    "attended",
    "payment-on-file",
  ]);
});
