import { hash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { BelayError } from "@belay/contracts";
import { readIfPresent } from "../../project/home.ts";
import type { Project } from "../../project/project.ts";
import { gatherFacts } from "./facts.ts";
import { toHtml } from "./html.ts";
import { toMarkdown } from "./markdown.ts";
import { CHECKPOINT_FILE, outline, titleOf } from "./outline.ts";

const FILES = ["report.md", "report.html", CHECKPOINT_FILE] as const;
const SUMS_FILE = "report.sha256";

export interface WrittenReport {
  /** Whether the log verified. The report is written either way, and says which. */
  ok: boolean;
  folder: string;
  files: string[];
  /** How many things a person must still supply. */
  gaps: number;
}

const sumOf = (name: string, content: string | Buffer): string => `${hash("sha256", content)}  ${name}\n`;

/** People fill a report in, so an earlier one is replaced only while it is just as it was written. */
function requireUnedited(folder: string): void {
  const sums = readIfPresent(join(folder, SUMS_FILE))?.toString() ?? "";
  for (const name of FILES) {
    const content = readIfPresent(join(folder, name));
    if (!content || sums.includes(sumOf(name, content))) continue;
    const message = `${join(folder, name)} is not as Belay wrote it, so it is left alone. Name another folder.`;
    throw new BelayError("refused", "report-edited", message);
  }
}

export async function writeReport(project: Project, folder: string): Promise<WrittenReport> {
  requireUnedited(folder);
  const facts = await gatherFacts(project);
  const blocks = outline(facts);
  const contents: [name: (typeof FILES)[number], content: string][] = [
    ["report.md", toMarkdown(blocks)],
    ["report.html", toHtml(titleOf(facts), blocks)],
  ];
  if (typeof facts.checkpoint !== "string") contents.push([CHECKPOINT_FILE, facts.checkpoint.note]);
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of contents) writeFileSync(join(folder, name), content);
  // An earlier report's checkpoint may be the evidence of what went wrong, so it stays, with its sum.
  const present = FILES.flatMap((name) => {
    const content = readIfPresent(join(folder, name));
    return content ? sumOf(name, content) : [];
  });
  writeFileSync(join(folder, SUMS_FILE), present.join(""));
  const gaps = blocks.filter(({ type }) => type === "gap").length;
  return { ok: facts.verification.ok, folder, files: contents.map(([name]) => name), gaps };
}
