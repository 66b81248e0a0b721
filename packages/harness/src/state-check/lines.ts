import { BelayError } from "@belay/contracts";
import type { Section } from "@belay/memory";
import type { Project } from "../project/project.ts";
import { allowedArgv, FORMS } from "./forms.ts";
import { boundsOf, type CheckResult, runStateCheck, type StateCheck } from "./run.ts";

const MAX_CHECKS = 8;
const CHECK = /\[check: ([^\]\n]{1,300}?) => ([^\]\n]{0,300})\]/g;

export const CHECK_INSTRUCTIONS = `Up to ${MAX_CHECKS} state lines may end in [check: COMMAND => OUTPUT], which is run again whenever the frame loads. "test" gives true or false. COMMAND is one of: ${FORMS.join("; ")}.`;

function checksIn(texts: readonly string[]): Map<string, StateCheck> {
  const matches = [...texts.join("\n").matchAll(CHECK)];
  return new Map(matches.map(([whole, command = "", expected = ""]) => [whole, { command, expected }]));
}

/** Refuses prose with a check that would never run, while its author can still mend it. */
export function requireRunnableChecks(project: Project, texts: readonly string[]): void {
  const checks = [...checksIn(texts).values()];
  const barred = checks.find(({ command }) => !allowedArgv(command, boundsOf(project)));
  if (!barred && checks.length <= MAX_CHECKS) return;
  const cause = barred ? `"${barred.command}" is not an allowed check.` : `The draft has ${checks.length} checks.`;
  throw new BelayError("refused", "check-not-allowed", `${cause} ${CHECK_INSTRUCTIONS}`);
}

function verdict({ status, detail }: CheckResult = { status: "unknown", detail: "too many checks" }): string {
  return { holds: "(holds)", stale: `(STALE: it now gives ${detail})`, unknown: `(not checked: ${detail})` }[status];
}

/** The sections, with what each check on a state line says now. */
export async function checkStateLines(project: Project, sections: readonly Section[]): Promise<Section[]> {
  const checks = checksIn(sections.filter(({ role }) => role === "state").map(({ text }) => text));
  const running = [...checks].slice(0, MAX_CHECKS);
  const results = new Map(
    await Promise.all(running.map(async ([whole, check]) => [whole, await runStateCheck(project, check)] as const)),
  );
  return sections.map((section) => {
    if (section.role !== "state") return section;
    return { ...section, text: section.text.replace(CHECK, (whole) => `${whole} ${verdict(results.get(whole))}`) };
  });
}
