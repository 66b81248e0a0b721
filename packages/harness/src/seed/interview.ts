import { BelayError, parseInput } from "@belay/contracts";
import { asData, byteLength, redact } from "@belay/text";
import { z } from "zod";
import { writePrivate } from "../project/home.ts";
import type { Place } from "../project/place.ts";
import { FACTS_BYTES, factsFile, readFacts } from "./frame.ts";

/** Each asks for something that stays true for months. None asks who the agent should be. */
export const INTERVIEW: Readonly<Record<string, string>> = {
  name: "What should the agent call you?",
  role: "What is your part in this project?",
  project: "What is the project for, and who uses it?",
  people: "Who else works on it, or decides about it?",
  constraints: "What must always hold? A deadline, a law, a budget.",
};

const PERSONALITY = /persona(?!l\b)|\b(?:tone|voice|character|temperament)\b|^(?:agent|assistant)\b/i;

const scalar = z.union([z.string(), z.number(), z.boolean()]).transform(String);
const answer = z
  .union([scalar, z.array(scalar).transform((items) => items.join("; "))], "must be text or a list")
  .nullable();
const answersSchema = z.record(z.string(), answer);

export interface OperatorFacts {
  lines: string[];
  /** The answers that describe a personality, which Belay never writes. */
  skipped: string[];
}

/** The facts as they stand after these answers. An answer replaces the one of its name, and an empty one drops it. */
export function factsAfter(place: Place, given: unknown): OperatorFacts {
  const answers = Object.entries(parseInput(answersSchema, given ?? {}, "The answers file")).map(([name, text]) => ({
    name: asData(name.replace(/[-_]/g, " ")),
    text: text?.trim(),
  }));
  const skipped = answers.map(({ name }) => name).filter((name) => PERSONALITY.test(name));
  const kept = readFacts(place).filter((line) => !answers.some(({ name }) => line.startsWith(`- ${name}:`)));
  const added = answers.filter(({ name, text }) => text && !skipped.includes(name));
  const lines = [...kept, ...added.map(({ name, text }) => asData(redact(`- ${name}: ${text}`)))];
  const bytes = byteLength(lines.join("\n"));
  if (bytes >= FACTS_BYTES) {
    const message = `The answers take ${bytes} bytes, and every session can carry ${FACTS_BYTES}. Move the rest to a guide.`;
    throw new BelayError("input", "too-large", message);
  }
  return { lines, skipped };
}

export function writeFacts(place: Place, { lines }: OperatorFacts): void {
  writePrivate(factsFile(place), lines.map((line) => `${line}\n`).join(""));
}
