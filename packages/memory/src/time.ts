export const DAY_MS = 86_400_000;

/** A time's date in UTC, such as `2027-01-02`. */
export function dayOf(at: number): string {
  return new Date(at).toISOString().slice(0, 10);
}
