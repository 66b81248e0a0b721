import { realpathSync } from "node:fs";
import { relative, resolve } from "node:path";
import type { Change } from "../change/change.ts";
import type { Machine } from "../change/repository.ts";
import { readSarif, type SarifResult } from "../merge/sarif.ts";
import type { Statement } from "../report.ts";
import { lastWords, parseJson, runToEnd, withoutAuthor } from "./program.ts";
import type { Reviewer, Seat } from "./reviewer.ts";

/**
 * A reviewer that is a shell command which prints SARIF. It runs in the checkout, where its tools are installed, or in
 * the scrubbed copy when the tree under review is not checked out. Linters exit with 1 for a finding, so only the log counts.
 */
export function commandReviewer(machine: Machine, command: string, seat: Seat): Reviewer {
  return {
    ...seat,
    fixed: true,
    async answer({ data, paths }, { change, copy, timeoutMs }) {
      const cwd = realpathSync(change.checkout ?? (await copy()));
      const env = withoutAuthor(machine.env);
      const ran = await runToEnd(machine.runner, { argv: ["sh", "-c", command], cwd, env, timeoutMs }, data);
      const log = parseJson(ran.stdout.trim());
      if (log === undefined) throw new Error(`it printed no SARIF; ${lastWords(ran)}`);
      const { results, complete } = readSarif(log, "Its SARIF");
      if (!complete) throw new Error("its SARIF says that it did not run to its end");
      const findings = results.flatMap((result) => toStatement(result, cwd, change) ?? []);
      return { text: JSON.stringify({ read: paths, findings }) };
    },
  };
}

/** Nothing for a result about code that the change did not write. */
function toStatement(result: SarifResult, cwd: string, { files }: Change): Statement | undefined {
  const { rule, level, text, line } = result;
  const said = {
    severity: level === "error" ? "major" : "minor",
    kind: "other",
    text: rule ? `${text} (${rule})` : text,
  } as const;
  if (result.path === undefined) return said;
  const path = relative(cwd, resolve(cwd, result.path));
  const added = files.find((file) => file.path === path)?.diff.filter(({ sign }) => sign === "+") ?? [];
  if (!added.some((each) => line === undefined || each.line === line)) return undefined;
  const cited = added.find((each) => each.line >= (line ?? 1) && each.text.trim() !== "");
  return cited ? { ...said, path, line: cited.line, quote: cited.text } : said;
}
