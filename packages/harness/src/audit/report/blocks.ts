import { redact, visible } from "@belay/text";

export type Cell = string | number;

/** A part of the report. Everything in one is plain text, which each format escapes for itself. */
export type Block =
  | { type: "title" | "heading" | "subheading" | "text" | "gap" | "passed" | "failed"; text: string }
  | { type: "table"; columns: string[]; rows: Cell[][] };

/** What stands before each thing that Belay cannot know. */
export const GAP_LABEL = "A person must supply:";

export const heading = (text: string): Block => ({ type: "heading", text });
export const subheading = (text: string): Block => ({ type: "subheading", text });
export const text = (words: string): Block => ({ type: "text", text: words });
export const gap = (what: string): Block => ({ type: "gap", text: what });

export function table(columns: string[], rows: Cell[][], whenEmpty = "None."): Block {
  return rows.length > 0 ? { type: "table", columns, rows } : text(whenEmpty);
}

/** A value for a reader outside the team: on one line, with nothing hidden in it, and with no secret. */
export function shown(value: Cell): string {
  return visible(redact(String(value)).replace(/\s+/g, " ").trim());
}
