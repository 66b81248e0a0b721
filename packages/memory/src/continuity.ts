import type { Reader } from "@belay/store";
import { asData, byteLength, counted, fitLines } from "@belay/text";
import { listPatterns, type Pattern, PROVEN } from "./pattern.ts";
import { listSections } from "./section.ts";

/** The sections that a wrap writes. Patterns is not among them: it is rendered from the patterns themselves. */
export const PROSE_SECTIONS = ["State", "Decisions", "Context"] as const;
/** For all prose together, as rendered. It is enforced at the save, so that the frame never has to cut prose. */
export const MAX_PROSE_BYTES = 4_000;
const MAX_PATTERN_BYTES = 2_500;

/** What a project's wraps have made of its episodes. */
export interface Continuity {
  prose: Record<string, string>;
  patterns: Pattern[];
}

export async function readContinuity(reader: Reader): Promise<Continuity> {
  const rows = await listSections(reader);
  return {
    prose: Object.fromEntries(rows.map(({ heading, text }) => [heading, text])),
    patterns: await listPatterns(reader),
  };
}

/** Prose keeps its lines, each quoted, so that none can pose as a heading. */
function proseLines(text = ""): string[] {
  return text.split("\n").flatMap((line) => (line.trim() ? `> ${asData(line)}` : []));
}

export function proseBytes(prose: Continuity["prose"]): number {
  return byteLength(Object.values(prose).flatMap(proseLines).join("\n"));
}

function patternLines(all: Pattern[]): string[] {
  const lines = all.map(
    ({ name, claim, level }) => `- ${name} (${level === PROVEN ? "proven" : `level ${level}`}): ${asData(claim)}`,
  );
  const shown = fitLines(lines, MAX_PATTERN_BYTES);
  return shown.length < lines.length
    ? [...shown, `(${counted(lines.length - shown.length, "more pattern")} not shown)`]
    : shown;
}

/** The continuity as Markdown. Empty sections are left out. */
export function renderContinuity({ prose, patterns }: Continuity): string {
  const parts = {
    State: proseLines(prose.State),
    Patterns: patternLines(patterns),
    Decisions: proseLines(prose.Decisions),
    Context: proseLines(prose.Context),
  };
  return Object.entries(parts)
    .flatMap(([title, lines]) => (lines.length > 0 ? [`## ${title}`, ...lines].join("\n") : []))
    .join("\n\n");
}
