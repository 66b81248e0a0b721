import { z } from "zod";

const EXAMPLE = "must be an ISO 8601 time, such as 2026-03-02T10:00:00Z";
const ISO_TIME = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|[+-]\d\d:?\d\d)?)?$/i;
const day = z.iso.date();

/** Milliseconds since the epoch. A time with no zone is in UTC, so that a file means the same on every machine. */
export function parseTime(text: string): number | undefined {
  const [, date, time = "00:00", zone = "Z"] = ISO_TIME.exec(text.trim()) ?? [];
  const at = day.safeParse(date).success ? Date.parse(`${date}T${time}${zone}`) : Number.NaN;
  return Number.isNaN(at) ? undefined : at;
}

export const isoTime = z.string(EXAMPLE).transform(parseTime).pipe(z.number(EXAMPLE));
