import { stripVTControlCharacters, styleText } from "node:util";

/** Colours apply only on a terminal, and never with `NO_COLOR`. */
export const dim = (text: string): string => styleText("dim", text);
export const bold = (text: string): string => styleText("bold", text);
export const good = (text: string): string => styleText("green", text);
export const wary = (text: string): string => styleText("yellow", text);
export const bad = (text: string): string => styleText("red", text);

/** Rows with their columns aligned. */
export function columns(rows: readonly (readonly string[])[]): string {
  const width = (cell = ""): number => stripVTControlCharacters(cell).length;
  const widths = (rows[0] ?? []).map((_, column) =>
    rows.reduce((widest, row) => Math.max(widest, width(row[column])), 0),
  );
  const line = (row: readonly string[]): string =>
    row.map((cell, column) => cell + " ".repeat((widths[column] ?? 0) - width(cell))).join("  ");
  return rows.map((row) => line(row).trimEnd()).join("\n");
}

export function indent(text: string): string {
  return text.replace(/^/gm, "  ");
}

/** How long ago a time was, in its largest unit. */
export function ago(at: number): string {
  const minutes = Math.floor((Date.now() - at) / 60_000);
  if (minutes < 1) return "just now";
  if (minutes < 60) return `${minutes} min ago`;
  return minutes < 48 * 60 ? `${Math.floor(minutes / 60)} h ago` : `${Math.floor(minutes / (24 * 60))} days ago`;
}
