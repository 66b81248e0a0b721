const FRESH_MS = 1_000;

/** Keeps what `read` gives for a second: a server sees a change that soon, and does not look for one on every call. */
export function keptFresh<T>(read: () => T): () => T {
  let kept: { value: T; at: number } | undefined;
  return () => {
    if (!kept || performance.now() - kept.at > FRESH_MS) kept = { value: read(), at: performance.now() };
    return kept.value;
  };
}
