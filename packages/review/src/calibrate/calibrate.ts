import { type AskOptions, askAll, withAsking } from "../ask.ts";
import { addedFiles } from "../change/change.ts";
import { Source } from "../ground.ts";
import { findingsAnswer } from "../layers/answers.ts";
import { partsFor } from "../layers/plan.ts";
import { generalQuestion } from "../layers/questions.ts";
import type { Calibration, Call } from "../report.ts";
import type { Reviewer } from "../reviewers/reviewer.ts";
import { membersOf } from "../weigh.ts";
import { CASES } from "./cases.ts";

const NEAR_LINES = 2;

/** Gives a reviewer each case twice, clean and with its fault. It is not told which is which. */
export async function calibrate(reviewer: Reviewer, options: AskOptions = {}): Promise<Calibration> {
  const calls: Call[] = [];
  const cases: Calibration["cases"] = [];
  const flaggedLines = async (path: string, content: string): Promise<number[]> => {
    const change = addedFiles({ [path]: content });
    const tasks = partsFor(reviewer, change.files).map((part) => ({
      reviewer,
      layer: "L1" as const,
      question: generalQuestion(part),
    }));
    const outcomes = await withAsking(change, options, (asking) => askAll(tasks, findingsAnswer, asking));
    calls.push(...outcomes.map(({ call }) => call));
    const source = await Source.of(change, []);
    const members = membersOf(outcomes).map((member) => source.ground(member));
    return members
      .filter(({ ungrounded, severity }) => !ungrounded && severity !== "minor")
      .map(({ line }) => line ?? 0);
  };

  for (const { name, path, clean, plant } of CASES) {
    const planted = clean.split("\n").findIndex((line) => line.includes(plant[0])) + 1;
    const [inClean, inFaulty] = await Promise.all([
      flaggedLines(path, clean),
      flaggedLines(path, clean.replace(...plant)),
    ]);
    const failure = calls.find((call) => call.failure)?.failure;
    if (failure) return { reviewer: reviewer.name, passed: false, cases, failure, calls };
    cases.push({
      name,
      caught: inFaulty.some((line) => Math.abs(line - planted) <= NEAR_LINES),
      falseAlarm: inClean.length > 0,
    });
  }
  const margin = cases.filter(({ caught }) => caught).length - cases.filter(({ falseAlarm }) => falseAlarm).length;
  return { reviewer: reviewer.name, passed: margin >= CASES.length / 2, cases, calls };
}
