import type { Layer } from "../report.ts";

/** Whether this belongs to the general review, which every reviewer gives of every file. */
export function isGeneral({ layer }: { layer: Layer }): boolean {
  return layer === "L1" || layer === "L3";
}
