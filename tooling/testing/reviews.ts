import { processRunner } from "@belay/harness";
import { type Change, type Question, type Reviewer, withChange } from "@belay/review";
import type { RequestBody, Step } from "../model-server/index.ts";
import { scratchEnvironment, scratchFolder } from "./scratch.ts";

/** How a scripted reviewer answers: with these findings to a general review, and this stance to any second opinion. */
export interface Mind {
  findings?: object[];
  stance?: "confirm" | "reject" | "unsure";
}

/** The answer that such a reviewer gives. It says that it read every file that it was shown. */
function answerTo(question: string, { findings = [], stance = "unsure" }: Mind): string {
  if (question.includes('{"opinions"')) {
    const ids = [...question.matchAll(/^\{"id":"(\w+)"/gm)].map(([, id]) => id);
    return JSON.stringify({ opinions: ids.map((id) => ({ id, stance, why: "I traced it." })) });
  }
  const read = [...question.matchAll(/^FILE (".*") \(/gm)].map(([, path = ""]) => JSON.parse(path));
  return JSON.stringify({ read, findings: question.includes("Leave style alone") ? findings : [] });
}

/** Every string in a request, whatever its format. */
export function textIn(value: unknown): string {
  return value && typeof value === "object" ? Object.values(value).map(textIn).join("\n") : String(value);
}

/** The same mind, as a script for the model server. */
export function served(mind: Mind, model?: string): (request: RequestBody) => Step {
  return (request) => ({ say: answerTo(textIn(request), mind), model });
}

/** A reviewer in this process, which is named after its model and keeps what it was asked. */
export function scriptedReviewer(model: string, mind: Mind = {}): Reviewer & { questions: Question[] } {
  const questions: Question[] = [];
  return {
    name: model,
    asked: model,
    questions,
    async answer(question) {
      questions.push(question);
      return {
        text: answerTo(`${question.instructions}\n${question.data}`, mind),
        model,
        tokensIn: 100,
        tokensOut: 10,
      };
    },
  };
}

export function scratchMachine(): { runner: ReturnType<typeof processRunner>; env: Record<string, string> } {
  const home = scratchFolder();
  return { runner: processRunner(home), env: scratchEnvironment(home) };
}

export function onChange<T>(root: string, range: string | undefined, work: (change: Change) => Promise<T>): Promise<T> {
  return withChange({ ...scratchMachine(), root, range }, work);
}
