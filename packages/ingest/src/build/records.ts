import { findSensitive } from "@belay/text";
import { digestOf, recordId } from "../digest.ts";
import { columnsOf, type Mapping } from "../entry/mapping.ts";
import type { Grid } from "../read/grid.ts";
import { Refusal } from "../read/refusal.ts";
import { dateSpeller, keySpeller, numberSpeller, type Speller } from "../read/spellings.ts";
import { normalize } from "../resolve/normalize.ts";
import type { SourceRecord } from "../schema.ts";
import { type Kind, plainName, type Values } from "../vocabulary.ts";

const MAX_CELL_LENGTH = 100_000;
const TOTAL = /^(?:grand |sub-?)?totals?:?$/i;

/** A table's rows, once its mapping has been applied. */
export interface Mapped {
  records: SourceRecord[];
  places: { id: string; at: number }[];
  /** The rows that were left out. */
  faults: { at: number; reason: string }[];
  unmapped: string[];
}

const tidy = (cell = ""): string =>
  (/^[ -~]*$/.test(cell) ? cell : cell.normalize("NFC").replace(/\r\n?/g, "\n").replaceAll("\u00a0", " ")).trim();

/** The kind of each column that entities are matched on. The key is never one. */
export function kindsOf({ key, fields }: Mapping): Record<string, Kind> {
  const entries = Object.entries(fields).filter(([column, kind]) => kind !== "ignore" && column !== key);
  return Object.fromEntries(entries) as Record<string, Kind>;
}

/** Where a mapped column stands in the file: under its exact name, or else under any spelling of it. */
function locate(column: string, { columns, sparse }: Grid): number[] {
  const placesOf = (spell: (name: string) => string): number[] =>
    [...columns.keys()].filter((at) => spell(columns[at] as string) === spell(column));
  const exact = placesOf(String);
  return exact.length > 0 && !sparse ? exact : placesOf(plainName);
}

function cellReader(column: string, grid: Grid): (cells: string[]) => string {
  const places = locate(column, grid);
  if (places.length > 1 && !grid.sparse) {
    throw new Refusal("ambiguous", `it has ${places.length} columns named "${column}"`, "Rename all but one.");
  }
  if (places.length === 0 && !grid.sparse) {
    const reason = `it has no column "${column}", which its mapping names`;
    throw new Refusal("schema", reason, "Correct the mapping, or draft one from the file with: belay ingest map FILE");
  }
  const [first = -1] = places;
  return (cells) => tidy(cells[places.length > 1 ? (places.find((at) => cells[at]) ?? first) : first]);
}

/** Reads a column in its standard spelling. A column of keys, the table's own or another's, has no kind. */
function columnReader(
  column: string,
  kind: Kind | undefined,
  mapping: Mapping,
  grid: Grid,
): (cells: string[]) => string {
  const read = cellReader(column, grid);
  const filled = (): string[] => grid.rows.map(({ cells }) => read(cells)).filter(Boolean);
  let spell: Speller = String;
  if (kind === undefined || kind === "id") spell = keySpeller(filled());
  if (kind === "date") spell = dateSpeller(`column "${column}"`, filled(), mapping.dateOrder);
  if (kind === "number") spell = numberSpeller(`column "${column}"`, filled(), mapping.decimal);
  return (cells) => {
    const cell = read(cells);
    return cell && spell(cell);
  };
}

function valuesReader(mapping: Mapping, grid: Grid): (cells: string[]) => Values {
  const kinds = kindsOf(mapping);
  const names = new Set([...Object.keys(kinds), ...mapping.edges.map(({ column }) => column)]);
  const readers = Array.from(names, (column) => ({ column, read: columnReader(column, kinds[column], mapping, grid) }));
  return (cells) => {
    const values: Values = {};
    for (const { column, read } of readers) {
      const cell = read(cells);
      if (cell) values[column] = cell;
    }
    return values;
  };
}

function unmappedIn(mapping: Mapping, grid: Grid): string[] {
  const mapped = new Set(columnsOf(mapping).flatMap((column) => locate(column, grid)));
  return grid.columns.flatMap((name, at) => {
    if (mapped.has(at)) return [];
    return name || (grid.rows.some(({ cells }) => tidy(cells[at])) ? `column ${at + 1}` : []);
  });
}

/** An identifier that goes to the vault leaves three letters of its digest: enough to compare, too few to find it by. */
function fingerprintsOf(values: Values, identifiers: readonly string[]): Values | undefined {
  const vaulted = identifiers.filter((column) => findSensitive(values[column] ?? "", column).length > 0);
  if (vaulted.length === 0) return undefined;
  const fingerprint = (column: string): string => digestOf(normalize("id", values[column] ?? "")).slice(0, 3);
  return Object.fromEntries(vaulted.map((column) => [`${column} fingerprint`, fingerprint(column)]));
}

/** The schema gate for each row. `requires` names the kinds that the ontology wants every record to have. */
export function applyMapping(mapping: Mapping, grid: Grid, requires: readonly Kind[]): Mapped {
  const kinds = Object.entries(kindsOf(mapping));
  const ofKind = (...wanted: Kind[]): string[] =>
    wanted.flatMap((one) => kinds.filter(([, kind]) => kind === one).map(([column]) => column));
  const [identifiers, wholeNames, nameParts] = [ofKind("id"), ofKind("name"), ofKind("givenName", "familyName")];
  const [readKey, readValues] = [columnReader(mapping.key, undefined, mapping, grid), valuesReader(mapping, grid)];
  const faultIn = (cells: string[], key: string, values: Values): string | undefined => {
    if (cells.slice(grid.columns.length).some((cell) => tidy(cell))) return "it has more cells than the header";
    if (!key) return `its key, "${mapping.key}", is empty`;
    if (findSensitive(key, mapping.key).length > 0)
      return "its key is a sensitive value, which cannot be kept as a key";
    if (cells.some((cell) => cell.length > MAX_CELL_LENGTH)) return `a cell has over ${MAX_CELL_LENGTH} characters`;
    if (TOTAL.test(key) || (Object.keys(values).length === 0 && /\s|^\W+$/.test(key)))
      return "it reads as a total or a note";
    const lacking = requires.find((kind) => !ofKind(kind).some((column) => values[column]));
    return lacking && `it has no ${lacking}, which the ontology requires`;
  };

  const mapped: Mapped = { records: [], places: [], faults: [], unmapped: unmappedIn(mapping, grid) };
  const indexOfKey = new Map<string, number>();
  for (const { at, cells, fault } of grid.rows) {
    const [key, values] = [readKey(cells), readValues(cells)];
    const reason = fault ?? faultIn(cells, key, values);
    const earlier = indexOfKey.get(key);
    if (reason) {
      mapped.faults.push({ at, reason });
    } else if (earlier === undefined) {
      const id = recordId(mapping.source, key);
      const whole = wholeNames.map((column) => values[column]).find(Boolean);
      const name = whole ?? (nameParts.flatMap((column) => values[column] ?? []).join(" ") || undefined);
      indexOfKey.set(key, mapped.records.length);
      mapped.records.push({ id, key, name, values, fingerprints: fingerprintsOf(values, identifiers) });
      mapped.places.push({ id, at });
    } else if (JSON.stringify(mapped.records[earlier]?.values) !== JSON.stringify(values)) {
      mapped.faults.push({ at, reason: "an earlier one has the same key and other values" });
    }
  }
  return mapped;
}
