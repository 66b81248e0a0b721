import type { ZodType } from "zod";
import { BelayError } from "./error.ts";

/** Checks a value at a boundary. The fault names `subject` and each field that is wrong. */
export function parseInput<T>(schema: ZodType<T>, value: unknown, subject: string): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const problems = result.error.issues.map(({ path, message }) =>
    path.length > 0 ? `${path.join(".")}: ${message}` : message,
  );
  throw new BelayError("input", "invalid-input", `${subject} is not valid. ${problems.slice(0, 10).join("; ")}`);
}
