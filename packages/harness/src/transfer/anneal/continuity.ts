/** A pattern as its line states it. Nothing here has been checked. */
export interface PatternLine {
  name: string;
  level: number;
  claim: string;
  day: string | undefined;
  /** The ids that it cites, and what it says that they show. */
  cites: string[];
  why: string | undefined;
  ungrounded: boolean;
}

export interface ParsedContinuity {
  /** By heading. A patterns section keeps the lines that are no patterns. */
  sections: Record<string, string>;
  patterns: PatternLine[];
}

const PATTERN_LINE =
  /^(?:\s*-\s+|\s+|(?=[!?✓*]))(?:(?:!!|[!?✓*])\s+)?(?<name>[A-Za-z][\w.-]*)\s*\|\s*(?<level>\d+)x(?:\s*\((?<day>\d{4}-\d\d-\d\d)\))?(?<rest>.*)$/;
const EVIDENCE = /\[evidence:(?<ids>[^"\]]*)(?:"(?<why>[^"]*)"\s*)?\]/;
const MARKS =
  /\((?:ungrounded|cross-session-overlap|needs-evidence|carried-forward)\)|\[(?:no-contradicts|(?:contradicts|provenance):[^\]]*)\]/g;

function parsePattern(line: string): PatternLine | undefined {
  const { name, level, day, rest = "" } = PATTERN_LINE.exec(line)?.groups ?? {};
  if (name === undefined) return undefined;
  const { ids = "", why } = EVIDENCE.exec(rest)?.groups ?? {};
  const prose = rest
    .replace(EVIDENCE, "")
    .replace(MARKS, "")
    .replace(/^[\s—–:-]+/, "")
    .trim();
  return {
    name,
    level: Number(level),
    claim: prose || why || name.replaceAll("_", " "),
    day,
    cites: (ids.toLowerCase().match(/[\da-f]+/g) ?? []).map((id) => id.slice(0, 8)),
    why: why || undefined,
    ungrounded: rest.includes("(ungrounded)"),
  };
}

/** Patterns count only under one of the `graduating` headings. Where a name repeats, its highest level wins. */
export function parseContinuity(markdown: string, graduating: readonly string[]): ParsedContinuity {
  const sections = new Map<string, string>();
  const patterns = new Map<string, PatternLine>();
  for (const section of markdown.split(/^## /m).slice(1)) {
    const [title = "", ...lines] = section.split(/\r?\n/);
    const heading = title.trim();
    const graduates = graduating.some((name) => name.toLowerCase() === heading.toLowerCase());
    const prose: string[] = [];
    for (const line of lines) {
      const pattern = graduates ? parsePattern(line) : undefined;
      if (!pattern) prose.push(line);
      else if (pattern.level > (patterns.get(pattern.name)?.level ?? -1)) patterns.set(pattern.name, pattern);
    }
    const text = [sections.get(heading), ...prose].join("\n").trim();
    if (text) sections.set(heading, text);
  }
  return { sections: Object.fromEntries(sections), patterns: [...patterns.values()] };
}
