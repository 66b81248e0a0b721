import { visible } from "@belay/text";
import type { Finding, Report } from "../report.ts";
import { ADVICE, costLine, placeOf, readingOf, seatsOf, voicesOf } from "./words.ts";

/** A model's words, or a file's, as plain text: they can make no link, image, tag, table cell or mention. */
function plain(text: string): string {
  return visible(text.replace(/\s+/g, " "))
    .replace(/[\\`*_[\]<>|&~#!$]|:(?=\/\/)|(?<=www)\./g, "\\$&")
    .replaceAll("@", "@&#8203;");
}

/** An indented block, which nothing inside it can close. */
function codeBlock(code: string): string {
  return code
    .split("\n")
    .map((line) => `    ${visible(line.replaceAll("\t", "  "))}`)
    .join("\n");
}

function list(items: readonly string[]): string {
  return items.map((item) => `- ${plain(item)}`).join("\n");
}

function findingSection(finding: Finding): string[] {
  const { id, standing, severity, code, quote, reopens } = finding;
  const cited = code ?? quote;
  return [
    `### ${standing}, ${severity}: ${plain(placeOf(finding))} (${id})`,
    ...(cited ? [codeBlock(cited)] : []),
    list([...voicesOf(finding), ...(reopens ? [`Brings back ${reopens}.`] : [])]),
  ];
}

function section(title: string, blocks: readonly string[]): string[] {
  return blocks.some(Boolean) ? [`## ${title}`, ...blocks] : [];
}

/** A report for a pull request or a page. */
export function toMarkdown({ verdict, range, reasons, findings, advice, coverage, calls }: Report): string {
  const rows = coverage.map((file) => `| ${plain(file.path)} | ${file.changedLines} | ${plain(readingOf(file))} |`);
  return [
    `# ${verdict}: ${plain(range)}`,
    list(reasons),
    ...section("Findings", findings.flatMap(findingSection)),
    ...section("Comments to check", [
      list(advice.map((each) => `${placeOf(each)} ${ADVICE[each.rule]}: ${each.comment}`)),
    ]),
    ...section("Coverage", [["| File | Lines changed | Reading |", "| --- | ---: | --- |", ...rows].join("\n")]),
    ...section("Reviewers", [list(seatsOf(calls).map(({ reviewer, answered }) => `${reviewer}: ${answered}`))]),
    plain(costLine(calls)),
  ].join("\n\n");
}
