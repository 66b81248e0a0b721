import { counted } from "@belay/text";
import type { Advice, Call, Coverage, Finding, Voice } from "../report.ts";

export const ADVICE: Record<Advice["rule"], string> = {
  "states-number": "states a number",
  "cites-file": "makes a claim about another file",
  "asserts-order": "asserts an order",
};

export function placeOf({ path, line }: Pick<Finding, "path" | "line">): string {
  if (path === undefined) return "the whole change";
  return line === undefined ? path : `${path}:${line}`;
}

export function nameOf({ reviewer, lineage }: Voice): string {
  return `${reviewer} (${lineage ?? "unknown lineage"})`;
}

/** What each reviewer said of a finding, a line each. */
export function voicesOf({ members, opinions }: Finding): string[] {
  return [
    ...members.map((member) => `${nameOf(member)}: ${member.text}`),
    ...opinions.map((opinion) => `${nameOf(opinion)} ${opinion.stance}s it: ${opinion.why}`),
  ];
}

export function readingOf({ state, readBy, reason }: Coverage): string {
  const readers = readBy.length > 0 ? `read by ${readBy.join(", ")}` : "read by nobody";
  if (state === "skipped") return state;
  return state === "read" ? readers : `${readers}; no quorum: ${reason}`;
}

/** Each seat, with the models that really answered in it. */
export function seatsOf(calls: readonly Call[]): { reviewer: string; answered: string }[] {
  return [...Map.groupBy(calls, ({ reviewer }) => reviewer)].map(([reviewer, own]) => {
    const models = own
      .filter(({ failure }) => !failure)
      .map(({ model, lineage }) => `${model ?? "no model named"} (${lineage ?? "unknown lineage"})`);
    return { reviewer, answered: [...new Set(models)].join(", ") || "no answer" };
  });
}

export function costLine(calls: readonly Call[]): string {
  const total = (field: "attempts" | "tokensIn" | "tokensOut" | "dollars"): number =>
    calls.reduce((sum, call) => sum + (call[field] ?? 0), 0);
  const unpriced = new Set(
    calls.filter(({ dollars, tokensIn }) => dollars === undefined && tokensIn > 0).map(({ reviewer }) => reviewer),
  );
  const amounts = [
    counted(total("attempts"), "call"),
    `${total("tokensIn").toLocaleString("en")} tokens in`,
    `${total("tokensOut").toLocaleString("en")} out`,
    ...(total("dollars") > 0 ? [`$${total("dollars").toFixed(total("dollars") < 0.1 ? 4 : 2)}`] : []),
  ];
  return `Cost: ${amounts.join(", ")}${unpriced.size > 0 ? `; no price is set for ${[...unpriced].join(", ")}` : ""}.`;
}
