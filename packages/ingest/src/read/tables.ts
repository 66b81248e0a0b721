import { decode } from "@belay/text/files";
import { parse } from "csv-parse/sync";
import { plainName } from "../vocabulary.ts";
import { checkArchive } from "./archive.ts";
import {
  cellText,
  findHeader,
  type Grid,
  HEAD_ROWS,
  type Hints,
  MAX_ROWS,
  objectsToGrid,
  sheetToGrid,
} from "./grid.ts";
import { Refusal } from "./refusal.ts";

const DELIMITERS = [",", ";", "\t", "|"];
const MAX_UNPACKED_BYTES = 100_000_000;
const SAMPLE_LENGTH = 200_000;
const LENIENT = { relax_column_count: true, relax_quotes: true, record_delimiter: ["\r\n", "\n", "\r"] };

export function readDelimited(bytes: Buffer, hints: Hints): Grid {
  const text = decode(bytes);
  // A tab is white space, and must not be trimmed away where it parts the cells.
  const options = (delimiter: string): object => ({ ...LENIENT, delimiter, ltrim: delimiter !== "\t" });
  const fit = (delimiter: string): number => {
    const sample = { ...options(delimiter), to: HEAD_ROWS, skip_records_with_error: true };
    return findHeader(parse(text.slice(0, SAMPLE_LENGTH), sample), hints).fit;
  };
  const delimiter = hints.delimiter ?? DELIMITERS.reduce((best, next) => (fit(next) > fit(best) ? next : best));
  return sheetToGrid(parse(text, { ...options(delimiter), to: MAX_ROWS + HEAD_ROWS + 1 }), hints);
}

export async function readWorkbook(bytes: Buffer, hints: Hints): Promise<Grid> {
  checkArchive(bytes, MAX_UNPACKED_BYTES);
  const { default: readSheets } = await import("read-excel-file/node");
  const sheets = (await readSheets(bytes))
    .map(({ sheet, data }) => ({ name: sheet, table: data.map((row) => row.map(cellText)) }))
    .filter(({ table }) => table.length > 0);
  const fits = sheets.map(({ name, table }) => {
    return hints.sheet ? Number(plainName(name) === plainName(hints.sheet)) : findHeader(table, hints).fit;
  });
  const best = sheets.filter((_, at) => fits[at] === Math.max(...fits));
  const names = (some: typeof sheets): string => some.map(({ name }) => `"${name}"`).join(", ");
  if (!best[0] || (best.length > 1 && hints.columns) || (hints.sheet && !fits.includes(1))) {
    const reason = `it is not clear which sheet to read, of ${names(sheets) || "none"}`;
    throw new Refusal("ambiguous", reason, 'Name one in the mapping, as "sheet".');
  }
  const others = hints.sheet ? [] : sheets.filter((sheet) => sheet !== best[0]);
  return { ...sheetToGrid(best[0].table, hints), unread: others.length > 0 ? `sheet ${names(others)}` : undefined };
}

/** An identifier may have more digits than a number can hold, so those keep their spelling. */
function parseJson(text: string): unknown {
  if (!/\d{16}/.test(text)) return JSON.parse(text);
  return JSON.parse(text, (_, value, context?: { source?: string }) =>
    typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER ? context?.source : value,
  );
}

/** A list of objects, by itself or as the one list in a wrapper such as `{"results": […]}`. */
export function readJson(bytes: Buffer): Grid {
  const value = parseJson(decode(bytes));
  const members: unknown[] = Array.isArray(value) ? [value] : Object.values(value ?? {});
  const lists = members.filter((member) => Array.isArray(member)).filter((list) => typeof list[0] === "object");
  if (lists.length > 1) {
    throw new Refusal("ambiguous", "it holds several lists of records", "Save each list as a file of its own.");
  }
  return objectsToGrid(lists[0] ?? [value].flat(), "record");
}

export function readJsonLines(bytes: Buffer): Grid {
  const parseLine = (line: string): unknown => {
    try {
      return line.trim() ? parseJson(line) : undefined;
    } catch {
      return line;
    }
  };
  const lines = decode(bytes).split(/\r\n?|\n/, MAX_ROWS + 1);
  return objectsToGrid(lines.map(parseLine), "line");
}
