/** Counts events by key in fixed windows. All counts go when a window ends, so its memory is bounded. */
export function rateLimiter(limit: number, windowMs: number): (key: string) => boolean {
  const counts = new Map<string, number>();
  let windowEnd = 0;
  return (key) => {
    if (performance.now() >= windowEnd) {
      counts.clear();
      windowEnd = performance.now() + windowMs;
    }
    const count = (counts.get(key) ?? 0) + 1;
    counts.set(key, count);
    return count <= limit;
  };
}
