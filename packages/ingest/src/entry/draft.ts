import { basename, extname } from "node:path";
import { toFault } from "@belay/contracts";
import { openFile } from "../read/formats.ts";
import type { Grid } from "../read/grid.ts";
import { Refusal } from "../read/refusal.ts";
import { type Kind, plainName } from "../vocabulary.ts";
import type { MappingInput } from "./mapping.ts";

const SAMPLE_ROWS = 1_000;

/** Tried in order, on a column's plain name. */
const BY_NAME: [RegExp, Kind][] = [
  [/mail/, "email"],
  [/phone|mobile|^tel|^fax/, "phone"],
  [/^(?:first|given|fore)(?:name)?$/, "givenName"],
  [/^(?:last|family|sur)(?:name)?$/, "familyName"],
  [/^(?:full|display|legal)?name$/, "name"],
  [/^dob$|^born$|date|birthday/, "date"],
  [/postcode|postal|^zip/, "postcode"],
  [/city|town|suburb|birthplace/, "city"],
  [/addr|street/, "address"],
];

const BY_VALUE: [RegExp, Kind][] = [
  [/^\S+@\S+\.\S+$/, "email"],
  [/^(?:\d{4}-\d\d-\d\d|\d\d?[/.]\d\d?[/.]\d{4})/, "date"],
  [/^[-+]?[\d.,]+$/, "number"],
];

function guessKind(column: string, values: readonly string[]): Kind {
  const named = BY_NAME.find(([pattern]) => pattern.test(plainName(column)))?.[1];
  if (named) return named;
  if (/(?:^|[\W_])(?:id|no|number|ssn)$/i.test(column)) return "id";
  const mostly = (pattern: RegExp): boolean =>
    values.filter((value) => pattern.test(value)).length > 0.8 * values.length;
  const repeats = new Set(values).size <= values.length / 2;
  return BY_VALUE.find(([pattern]) => mostly(pattern))?.[1] ?? (repeats ? "category" : "text");
}

function draftFor(source: string, { columns, rows }: Grid): MappingInput {
  const valuesIn = (at: number, some: Grid["rows"]): string[] => some.flatMap(({ cells }) => cells[at]?.trim() || []);
  const unique = columns.filter((column, at) => column && new Set(valuesIn(at, rows)).size === rows.length);
  const key = unique.find((column) => /id$|key$|no$|number$/i.test(column)) ?? unique[0] ?? columns[0] ?? "";
  const fields = columns.flatMap((column, at): [string, Kind][] =>
    column && column !== key ? [[column, guessKind(column, valuesIn(at, rows.slice(0, SAMPLE_ROWS)))]] : [],
  );
  const has = (...kinds: Kind[]): boolean => fields.some(([, kind]) => kinds.includes(kind));
  const isOrganization = /compan|account|vendor|supplier|organi/i.test(source);
  const isPerson = has("givenName", "familyName") || (has("email") && !isOrganization);
  const type = isPerson ? "Person" : isOrganization || has("address", "phone") ? "Organization" : "Object";
  const meta = { author: "", owner: "", lastReviewed: "", sensitivity: "", retention: "" };
  return { source, type, key, meta, fields: Object.fromEntries(fields) };
}

/** A mapping for a person to check. Its metadata is left empty, since only they can know it. */
export async function draftMapping(path: string): Promise<MappingInput> {
  try {
    const { format, bytes } = openFile(path);
    if (!("grid" in format)) throw new Error("it is a document, and needs none");
    const grid = await format.grid(bytes, {});
    if (grid.rows.length === 0) throw new Error("it has no records");
    return draftFor(basename(path, extname(path)), grid);
  } catch (thrown) {
    throw new Refusal("unmappable", `No mapping can be drafted for ${path}`, toFault(thrown).message);
  }
}
