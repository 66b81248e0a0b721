import { expect, it } from "vitest";
import { claudeCode } from "./rig/claude-code.ts";
import { codex } from "./rig/codex.ts";
import { wireProject } from "./rig/project.ts";
import type { Answer } from "./rig/wiretap.ts";
import { LESSON, minimist, threeDays } from "./three-days/story.ts";
import { Workplace } from "./three-days/workplace.ts";

const BYTE_BUDGET = 12_000;

function bytesTold(answers: Answer[]): number {
  return Buffer.byteLength(answers.map(({ told }) => told).join(""));
}

it.for([
  { driver: claudeCode, push: "asked" },
  { driver: codex, push: "denied" },
])("interrupts three days of work under $driver.name only twice", { timeout: 900_000 }, async ({ driver, push }) => {
  const project = await wireProject(driver, "stall", minimist);
  const workplace = new Workplace(driver, project);

  for (const day of threeDays(driver, project.sandbox.project)) await workplace.workDay(day);

  const answers = workplace.answers();
  const byEvent = Object.entries(Object.groupBy(answers, ({ event }) => event));
  console.table(byEvent.map(([event, own = []]) => ({ event, hooks: own.length, bytes: bytesTold(own) })));
  expect(answers.flatMap(({ interruption }) => interruption ?? [])).toEqual(["sent back", push]);
  expect(bytesTold(answers)).toBeLessThan(BYTE_BUDGET);
  expect(answers.filter(({ event, told }) => event === "SubagentStart" && told)).toHaveLength(1);
  expect(answers.findLast(({ event }) => event === "SessionStart")?.told).toContain(LESSON);
  expect(await project.belay("patterns")).toContain("numeric-arguments");
  expect(JSON.parse(await project.belay("audit", "verify", "--json"))).toMatchObject({ ok: true });
});
