import { BelayError } from "@belay/contracts";
import { z } from "zod";
import { durationMs } from "../duration.ts";

/**
 * A time as a person types it: `2027-03-02`, `2027-03-02 14:30`, either with an offset, or `36h` for that long ago.
 * Without an offset it is UTC, as the log is. A day is taken at its first instant, or at its last.
 */
export function parseInstant(text: string, edge: "start" | "end", nowMs: number): Date {
  const agoMs = durationMs(text.trim());
  if (agoMs >= 0) return new Date(Math.max(0, nowMs - agoMs));
  const time = text.trim().toUpperCase().replace(" ", "T");
  if (z.iso.date().safeParse(time).success) return new Date(`${time}T${edge === "start" ? "00:00" : "23:59:59.999"}Z`);
  const [, minute, seconds = ":00", offset = "Z"] = /^(.{16})(:[\d.]+)?(Z|[+-].+)?$/.exec(time) ?? [];
  const whole = `${minute}${seconds}${offset}`;
  if (z.iso.datetime({ offset: true }).safeParse(whole).success) return new Date(whole);
  throw new BelayError("input", "invalid-time", `"${text}" is not a time. Write 2027-03-02, 2027-03-02T14:30 or 36h.`);
}
