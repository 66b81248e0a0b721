import { BelayError } from "@belay/contracts";
import iconv from "iconv-lite";
import { chardet } from "jschardet";
import { parseDocument } from "yaml";
import { readBytes } from "./bytes.ts";

export { readBytes };

const FRONT_MATTER = /^(\s*)---[ \t]*\n((?:[\w"'#].*\n(?:.*\n)*?)??)---[ \t]*(?:\n|$)/;
/** All of a file is weighed. With more code pages to choose from, a few accented letters would be misread. */
const DETECTION = {
  maxBytes: Number.MAX_SAFE_INTEGER,
  includeEncodings: ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "cp1252"],
};

/** Bytes as text, whether they were saved as UTF-8, UTF-16 or Windows-1252. */
export function decode(bytes: Buffer): string {
  return iconv.decode(bytes, chardet.detect(bytes, DETECTION).encoding ?? "utf-8");
}

/** The value of a YAML document, and so of a JSON one. A fault names `name` and the line. `failsafe` reads only text. */
export function parseYaml(text: string, name: string, schema: "core" | "failsafe" = "core"): unknown {
  const document = parseDocument(text, { schema });
  const [error] = document.errors;
  if (error) throw new BelayError("input", "invalid-syntax", `${name}: ${error.message.replace(/:\n[\s\S]*/, ".")}`);
  return document.toJS();
}

export function readYaml(path: string): unknown {
  return parseYaml(decode(readBytes(path)), path);
}

/** A Markdown file's YAML front matter, and the rest, in which each line keeps its number. `name` is for a fault. */
export function splitFrontMatter(
  markdown: string,
  name: string,
  schema?: "core" | "failsafe",
): { fields: unknown; body: string } {
  const text = markdown.replace(/\r\n?/g, "\n");
  const [matched = "", before = "", yaml = ""] = FRONT_MATTER.exec(text) ?? [];
  // The blank line stands for the opening dashes, so that a fault names the file's own line.
  const fields = parseYaml(`${before}\n${yaml}`, name, schema) || {};
  return { fields, body: matched.replace(/[^\n]/g, "") + text.slice(matched.length) };
}
