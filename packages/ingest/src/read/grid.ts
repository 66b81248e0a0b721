import { plainName } from "../vocabulary.ts";
import { Refusal } from "./refusal.ts";

export const MAX_ROWS = 1_000_000;
/** The header is looked for this far down. */
export const HEAD_ROWS = 50;

/** A table's cells, before any mapping. */
export interface Grid {
  columns: string[];
  /** `at` counts from 1, in `unit`s. A row that could not be read has a `fault`. */
  rows: { at: number; cells: string[]; fault?: string }[];
  unit: "row" | "line" | "record";
  /** Whether a column is absent merely because no record has a value for it. */
  sparse: boolean;
  /** What else the file held, and was not read. */
  unread?: string | undefined;
}

/** What a mapping knows that helps to read a file. */
export interface Hints {
  columns?: readonly string[] | undefined;
  delimiter?: string | undefined;
  sheet?: string | undefined;
}

export function checkRowCount(count: number): void {
  if (count <= MAX_ROWS) return;
  throw new Refusal("too-large", `it has more than ${MAX_ROWS} rows`, "Split it into several files.");
}

/**
 * Finds the header under any title: the row that has most of the expected columns or, with none to expect, the first
 * that is about as full as any. The better a way to read the file, the higher its `fit`.
 */
export function findHeader(table: readonly string[][], { columns }: Hints): { at: number; fit: number } {
  const head = table.slice(0, HEAD_ROWS);
  const filled = head.map((cells) => cells.filter((cell) => cell.trim()).length);
  if (!columns) {
    const fullest = Math.max(...filled);
    const at = filled.findIndex((count) => count > 0.7 * fullest);
    const width = head[at]?.length ?? 0;
    return { at, fit: (width - 1) * head.filter(({ length }) => length === width).length };
  }
  const expected = new Set(columns.map(plainName));
  const fits = head.map((cells) => new Set(cells.map(plainName).filter((name) => expected.has(name))).size);
  const fit = Math.max(0, ...fits);
  return { at: fit > 0 ? fits.indexOf(fit) : filled.findIndex((count) => count > 0), fit };
}

/** A sheet as a grid, without its title, its empty rows, or any repeat of its header. */
export function sheetToGrid(table: readonly string[][], hints: Hints): Grid {
  checkRowCount(table.length - HEAD_ROWS);
  const header = findHeader(table, hints).at;
  const columns = (table[header] ?? []).map((name) => name.trim());
  const rows: Grid["rows"] = [];
  for (let at = header + 1; at < table.length; at++) {
    const cells = table[at] as string[];
    const isHeader = columns.every((name, column) => cells[column] === name);
    if (!isHeader && cells.some((cell) => cell.trim())) rows.push({ at: at + 1, cells });
  }
  checkRowCount(rows.length);
  return { columns, rows, unit: "row", sparse: false };
}

export function cellText(value: unknown): string {
  if (value instanceof Date) return value.toISOString().replace("T00:00:00.000Z", "");
  if (Array.isArray(value)) return value.map(cellText).join("; ");
  return typeof value === "object" && value !== null ? JSON.stringify(value) : String(value ?? "");
}

function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Date);
}

function flatten(object: object, prefix = ""): [string, string][] {
  return Object.entries(object).flatMap(([name, value]): [string, string][] =>
    isObject(value) ? flatten(value, `${prefix}${name}.`) : [[prefix + name, cellText(value)]],
  );
}

/** Objects as a grid. Nested members become columns such as `address.city`. An undefined entry is a gap. */
export function objectsToGrid(objects: readonly unknown[], unit: Grid["unit"]): Grid {
  checkRowCount(objects.length);
  const places = new Map<string, number>();
  const rows = objects.flatMap((object, index): Grid["rows"] => {
    const at = index + 1;
    if (object === undefined) return [];
    if (!isObject(object)) return [{ at, cells: [], fault: "it is not a JSON object" }];
    const cells: string[] = [];
    for (const [name, text] of flatten(object)) {
      if (!places.has(name)) places.set(name, places.size);
      cells[places.get(name) as number] = text;
    }
    return [{ at, cells }];
  });
  return { columns: [...places.keys()], rows, unit, sparse: true };
}
