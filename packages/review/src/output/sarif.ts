import { type Advice, type Finding, needsFixing, type Report } from "../report.ts";
import { ADVICE, voicesOf } from "./words.ts";

/** SARIF reads square brackets in a message as a link. */
function message(text: string): object {
  return { text: text.replace(/[\\[\]]/g, "\\$&") };
}

function locations({ path, line }: Pick<Finding, "path" | "line">): object[] {
  if (path === undefined) return [];
  const artifactLocation = { uri: path.split("/").map(encodeURIComponent).join("/"), uriBaseId: "%SRCROOT%" };
  return [{ physicalLocation: { artifactLocation, region: { startLine: Math.max(1, line ?? 1) } } }];
}

function levelOf(finding: Finding): string {
  if (needsFixing(finding)) return "error";
  return finding.standing === "disputed" ? "warning" : "note";
}

function findingResult(finding: Finding): object {
  const { id, kind, standing, severity, lineages } = finding;
  return {
    ruleId: kind,
    level: levelOf(finding),
    message: message(voicesOf(finding).join("\n")),
    locations: locations(finding),
    partialFingerprints: { "belayFinding/v1": id },
    suppressions: standing === "dismissed" ? [{ kind: "external", status: "accepted" }] : [],
    properties: { standing, severity, lineages },
  };
}

function adviceResult(advice: Advice): object {
  const text = `This comment ${ADVICE[advice.rule]}. Check that it is true.`;
  return { ruleId: advice.rule, level: "note", message: message(text), locations: locations(advice), suppressions: [] };
}

/** A report as a SARIF 2.1.0 log. An ungrounded finding points at nothing, so it is left out. */
export function toSarif({ id, tree, verdict, reasons, findings, advice, coverage, calls }: Report): object {
  const grounded = findings.filter(({ standing }) => standing !== "ungrounded");
  const ruleIds = new Set([...grounded.map(({ kind }) => kind), ...advice.map(({ rule }) => rule)]);
  const complete = coverage.every(({ state }) => state !== "unread") && calls.every(({ failure }) => !failure);
  const run = {
    tool: { driver: { name: "Belay", rules: [...ruleIds].map((ruleId) => ({ id: ruleId })) } },
    invocations: [{ executionSuccessful: complete }],
    results: [...grounded.map(findingResult), ...advice.map(adviceResult)],
    properties: { review: id, tree, verdict, reasons, coverage },
  };
  return { $schema: "https://json.schemastore.org/sarif-2.1.0.json", version: "2.1.0", runs: [run] };
}
