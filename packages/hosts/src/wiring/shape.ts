import type { ZodMiniType } from "zod/mini";
import { brokenFile } from "./text-file.ts";

/** Checks the parts of a settings file that Belay reads or changes. */
export function checkShape<T>(file: string, value: unknown, schema: ZodMiniType<T>): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  throw brokenFile(file, `${result.error.issues[0]?.path.join(".") || "its top level"} has the wrong type`);
}
