const UNIT_MS: Record<string, number> = { s: 1_000, m: 60_000, h: 3_600_000, d: 86_400_000, w: 604_800_000 };

/** A length of time such as `30m` or `1.5h`, in milliseconds. NaN if the text is not one. */
export function durationMs(text: string): number {
  const [, count, unit = ""] = /^(\d+(?:\.\d+)?) ?([a-z])$/i.exec(text) ?? [];
  return Number(count) * (UNIT_MS[unit.toLowerCase()] ?? Number.NaN);
}
