import { clip, redact } from "@belay/text";
import { z } from "zod";
import { KINDS, SEVERITIES } from "../report.ts";
import { parseJson } from "../reviewers/program.ts";

const MAX_TEXT_BYTES = 4_000;

const word = z.string().trim().toLowerCase();
const prose = z
  .string()
  .trim()
  .transform((text) => clip(redact(text), MAX_TEXT_BYTES));
/** Models write a field that they mean to leave out as null, or leave it empty. */
const optional = <T>(shape: z.ZodType<T>): z.ZodType<T | undefined> =>
  z.preprocess((value) => value || undefined, shape.optional());

const statement = z
  .object({
    // A word that we do not know must not turn a fault into advice.
    severity: word.pipe(z.enum(SEVERITIES)).catch("major"),
    kind: word.pipe(z.enum(KINDS)).catch("other"),
    text: prose.pipe(z.string().min(1)),
    path: optional(z.string()),
    line: optional(z.coerce.number().int()).catch(undefined),
    quote: optional(z.string().transform(redact)),
    reopens: optional(z.string()),
  })
  .refine(({ path, quote }) => !path || quote, "a finding in a file must quote it");

export const findingsAnswer = z.object({ read: z.array(z.string()), findings: z.array(statement) });

export const opinionsAnswer = z.object({
  opinions: z.array(
    z.object({ id: z.string(), stance: word.pipe(z.enum(["confirm", "reject", "unsure"])), why: prose.default("") }),
  ),
});

/** Reads the one JSON object of an answer, which may have thoughts, a fence or a few words around it. Throws if there is none. */
export function readAnswer<T>(answer: string, shape: z.ZodType<T>): T {
  const text = answer.replace(/^\s*<think>[\s\S]*?<\/think>/, "");
  if (text.trim() === "") throw new Error("the answer is empty");
  const value = parseJson(text.slice(text.search(/\{\s*"/), text.lastIndexOf("}") + 1));
  if (value === undefined) throw new Error("the answer is not JSON");
  const { success, data, error } = shape.safeParse(value);
  if (!success)
    throw new Error(`the answer is unreadable at ${error.issues[0]?.path.join(".")}: ${error.issues[0]?.message}`);
  return data;
}
