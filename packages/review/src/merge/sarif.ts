import { unescape as percentDecode } from "node:querystring";
import { parseInput } from "@belay/contracts";
import { z } from "zod";

const message = z.object({
  text: z.string().optional(),
  id: z.string().optional(),
  arguments: z.array(z.string()).optional(),
});
const level = z.enum(["none", "note", "warning", "error"]).optional();
const artifactLocation = z.object({ uri: z.string().optional(), index: z.int().optional() }).optional();
/** Where a producer may say which model wrote its results. */
const properties = z
  .object({ model: z.string().optional(), lineage: z.string().optional() })
  .optional()
  .catch(undefined);

const rule = z.object({
  id: z.string(),
  defaultConfiguration: z.object({ level }).optional(),
  messageStrings: z.record(z.string(), message).optional(),
});
const region = z.object({ startLine: z.int().optional() }).optional();
const result = z.object({
  guid: z.string().optional(),
  ruleId: z.string().optional(),
  ruleIndex: z.int().optional(),
  kind: z.string().optional(),
  level,
  message,
  locations: z.array(z.object({ physicalLocation: z.object({ artifactLocation, region }).optional() })).optional(),
  suppressions: z.array(z.object({ status: z.string().optional() })).nullish(),
  properties,
});
const run = z.object({
  tool: z.object({ driver: z.object({ name: z.string(), rules: z.array(rule).optional() }) }),
  invocations: z.array(z.object({ executionSuccessful: z.boolean().optional() })).optional(),
  artifacts: z.array(z.object({ location: artifactLocation })).optional(),
  results: z.array(result).nullish(),
  properties,
});
const log = z.object({ runs: z.array(run) });

type Run = z.output<typeof run>;
type Result = z.output<typeof result>;

export interface SarifResult {
  /** Its `guid`, or else its place in the log, as `RUN.RESULT`. */
  id: string;
  tool: string;
  model: string | undefined;
  lineage: string | undefined;
  rule: string | undefined;
  level: NonNullable<z.output<typeof level>>;
  text: string;
  path: string | undefined;
  line: number | undefined;
}

/** The live results of a SARIF 2.1.0 log, and whether it has a run and each one ran to its end. */
export function readSarif(document: unknown, subject: string): { results: SarifResult[]; complete: boolean } {
  const { runs } = parseInput(log, document, subject);
  const results = runs.flatMap((each, runIndex) =>
    (each.results ?? []).flatMap((found, index) =>
      isLive(found) ? toResult(found, each, `${runIndex}.${index}`) : [],
    ),
  );
  return { results, complete: runs.length > 0 && runs.every(isComplete) };
}

/** In SARIF, a run with no list of results is one that could not make any. */
function isComplete({ results, invocations = [] }: Run): boolean {
  return Array.isArray(results) && invocations.every(({ executionSuccessful }) => executionSuccessful !== false);
}

function isLive({ kind, suppressions }: Result): boolean {
  const suppressed = suppressions?.some(({ status = "accepted" }) => status === "accepted");
  return !suppressed && kind !== "pass" && kind !== "notApplicable";
}

function toResult(found: Result, { tool: { driver }, artifacts, properties }: Run, position: string): SarifResult {
  const described = driver.rules?.[found.ruleIndex ?? -1] ?? driver.rules?.find(({ id }) => id === found.ruleId);
  const { artifactLocation, region } = found.locations?.[0]?.physicalLocation ?? {};
  const uri = artifactLocation?.uri ?? artifacts?.[artifactLocation?.index ?? -1]?.location?.uri;
  const { text, id = "", arguments: values = [] } = found.message;
  const template = text ?? described?.messageStrings?.[id]?.text ?? found.ruleId ?? id;
  return {
    id: found.guid ?? position,
    tool: driver.name,
    model: found.properties?.model ?? properties?.model,
    lineage: found.properties?.lineage ?? properties?.lineage,
    rule: found.ruleId ?? described?.id,
    level: found.level ?? described?.defaultConfiguration?.level ?? "warning",
    text: template.replace(/\{(\d+)\}/g, (placeholder, index) => values[index] ?? placeholder),
    path: uri && percentDecode(uri.replace(/^file:(\/\/)?/, "")),
    line: region?.startLine,
  };
}
