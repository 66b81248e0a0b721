import { recordId } from "../digest.ts";
import type { Golden } from "../entry/mapping.ts";
import type { Graph } from "../graph/graph.ts";
import type { Import } from "../graph/imports.ts";
import { Refusal } from "../read/refusal.ts";

/** The batch gate: the refusal of a whole import, if the graph that it would make strays too far from a golden set. */
export async function checkGolden(graph: Graph, table: Import, golden: Golden): Promise<Refusal | undefined> {
  const { records, same, different, tolerance } = golden;
  const idOf = (key: string): string => recordId(table.name, key);
  const entities = await graph.entities([...Object.keys(records), ...same.flat(), ...different.flat()].map(idOf));
  const entityOf = (key: string): string | undefined => entities.get(idOf(key))?.id;
  const checkPair = (together: boolean, [one, other]: [string, string]): string | undefined => {
    const absent = [one, other].find((key) => !entityOf(key));
    if (absent) return `${absent} is missing`;
    if ((entityOf(one) === entityOf(other)) === together) return undefined;
    return `${one} and ${other} were ${together ? "not merged" : "merged"}`;
  };
  const checks = [
    ...Object.entries(records).map(([key, expected]) => {
      const record = entities.get(idOf(key))?.records.find(({ id }) => id === idOf(key));
      // Only what this import brought is checked, or a golden set could test guesses at what its caller may not read.
      if (record?.table.id !== table.id) return `${key} is missing`;
      const wrong = Object.keys(expected).find((column) => (record.values[column] ?? "") !== expected[column]);
      return wrong && `${key} has another ${wrong}`;
    }),
    ...same.map((pair) => checkPair(true, pair)),
    ...different.map((pair) => checkPair(false, pair)),
  ];
  const failures = checks.filter((failure) => failure !== undefined);
  if (failures.length <= tolerance * checks.length) return undefined;
  const reason = `it fails ${failures.length} of ${checks.length} golden checks, with a tolerance of ${tolerance * 100}%`;
  const remedy = "Nothing of it came in. Correct the export or its mapping, or the golden set if that is out of date.";
  return new Refusal("golden", `${reason} (${failures.slice(0, 3).join("; ")})`, remedy);
}
