import { posix } from "node:path";
import { clip } from "@belay/text";
import type { ChangedFile } from "../change/change.ts";
import type { Advice } from "../report.ts";

const STRING = String.raw`"(?:[^"\\\n]|\\.){0,500}"|'(?:[^'\\\n]|\\.){0,500}'`;
const BLOCK = String.raw`/\*[^]*?(?:\*/|$)`;

/** For each family of languages, a pattern that steps over strings and has a comment as its group. */
const SYNTAXES = [
  [
    "[cm]?[jt]sx?|c|cc|cpp|h|hpp|cs|go|rs|java|kts?|scala|swift|dart|php|s?css|less|proto|zig|vue|svelte",
    `//.*|${BLOCK}`,
  ],
  ["pyi?", `#.*|"""[^]*?(?:"""|$)`],
  ["rb|sh|bash|zsh|pl|r|exs?|ya?ml|toml|tf|nix|ps1|Dockerfile|Makefile", String.raw`(?<!\S)#(?!!).*`],
  ["sql|lua|hs", `--.*|${BLOCK}`],
  ["html?|xml", "<!--[^]*?(?:-->|$)"],
].map(([endings, comment]) => ({
  file: new RegExp(`(?:^|[./])(?:${endings})$`, "i"),
  comment: new RegExp(`(${comment})|${STRING}|\`[^\`]{0,5000}\``, "g"),
}));

/** What is in a comment for a tool or a lawyer, or points elsewhere without claiming anything. */
const NO_CLAIM =
  /https?:\S+|#\d+|\b(?:[A-Z]{2,}-|RFC |ISO )\d+|(?:Copyright|SPDX-|noqa|(?:eslint|biome|pylint)[-:]|@ts-|type: ignore).*/g;
const NUMBER =
  /(?<![\w.-])\d[\d,._]*(?:%|[a-z]{1,3})?(?![\w-])|\b(?:two|three|four|five|six|seven|eight|nine|ten|twelve|twice|hundred|thousand)\b/i;
const FILE_NAME =
  /(?<![\w-])[\w-]+\.(?:[cm]?[jt]sx?|py|rb|go|rs|java|kt|cs|cpp|php|sh|sql|s?css|html|json|ya?ml|toml|md|proto|tf)\b(?!\()/g;
const ORDER =
  /\b(?:before|after|prior to|precedes?|(?:runs?|comes?|called|be|goes) (?:first|last)|in (?:this|that) order|order matters|and then)\b/i;

/** L0: the added comments that are the likeliest to be false, now or after the next edit. It needs no model. */
export function riskyComments(file: ChangedFile): Advice[] {
  const { path, diff } = file;
  const added = new Set(diff.filter(({ sign }) => sign === "+").map(({ line }) => line));
  return commentLines(file)
    .filter(({ line }) => added.has(line))
    .flatMap(({ line, text }) =>
      rulesMet(text, path).map((rule) => ({ rule, path, line, comment: clip(text.trim(), 200) })),
    );
}

function rulesMet(comment: string, path: string): Advice["rule"][] {
  const claim = comment.replace(NO_CLAIM, "");
  const others = claim.match(FILE_NAME)?.filter((name) => name !== posix.basename(path) && name !== "Node.js") ?? [];
  const met: Advice["rule"][] = [];
  if (NUMBER.test(claim)) met.push("states-number");
  if (others.length > 0) met.push("cites-file");
  if (ORDER.test(claim)) met.push("asserts-order");
  return met;
}

function commentLines({ path, after }: ChangedFile): { line: number; text: string }[] {
  const syntax = SYNTAXES.find(({ file }) => file.test(path));
  if (!syntax) return [];
  const source = after.join("\n");
  const found: { line: number; text: string }[] = [];
  let [line, counted] = [1, 0];
  for (const { 1: comment, index } of source.matchAll(syntax.comment)) {
    if (comment === undefined) continue;
    line += source.slice(counted, index).split("\n").length - 1;
    counted = index;
    for (const [offset, text] of comment.split("\n").entries()) found.push({ line: line + offset, text });
  }
  return found;
}
