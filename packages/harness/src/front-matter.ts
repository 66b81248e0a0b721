import { parseYaml } from "./files.ts";

const FRONT_MATTER = /^---[ \t]*\n((?:[\w"'#].*\n(?:.*\n)*?)??)---[ \t]*(?:\n|$)/;

/** A Markdown file's YAML front matter, and the rest. `name` is for a fault. */
export function splitFrontMatter(markdown: string, name: string): { fields: unknown; body: string } {
  const text = markdown.replace(/\r\n?/g, "\n");
  const [matched = "", yaml = ""] = FRONT_MATTER.exec(text) ?? [];
  // The blank line stands for the opening dashes, so that a fault names the file's own line.
  return { fields: parseYaml(`\n${yaml}`, name) ?? {}, body: text.slice(matched.length) };
}
