import type { Reader } from "@belay/store";
import { rulings } from "../schema.ts";

/** A person's word on some records. `merge` has two parts, the groups as they stood. `apart` keeps its parts apart. */
export interface Ruling {
  id: string;
  verdict: "merge" | "apart";
  parts: string[][];
  person: string;
  at: number;
}

/** Oldest first. */
export async function readRulings(reader: Reader): Promise<Ruling[]> {
  const rows = await reader.from(rulings).select(["id", "verdict", "parts", "person", "at"]).orderBy("seq").execute();
  return rows.map((row) => ({ ...row, verdict: row.verdict as Ruling["verdict"], parts: JSON.parse(row.parts) }));
}
