/** Milliseconds over the rounds of one contender. */
export interface Timing {
  median: number;
  p95: number;
}

export interface RaceOptions {
  rounds?: number;
  /** Rounds that are run first and not counted. */
  warmUp?: number;
}

/** The nearest-rank quantile: `quantile(samples, 0.5)` is the median. */
export function quantile(samples: readonly number[], share: number): number {
  return samples.toSorted((one, other) => one - other)[Math.ceil(share * samples.length) - 1] ?? Number.NaN;
}

export function mean(samples: readonly number[]): number {
  return samples.reduce((sum, sample) => sum + sample, 0) / samples.length;
}

/**
 * Times contenders side by side. Each round runs each of them once, with the round's number, and a different one
 * goes first each time, so that a busy moment or a warm cache favours none.
 */
export async function race<Name extends string>(
  contenders: Record<Name, (round: number) => unknown>,
  { rounds = 30, warmUp = 3 }: RaceOptions = {},
): Promise<Record<Name, Timing>> {
  const lanes = (Object.keys(contenders) as Name[]).map((name) => ({ name, samples: [] as number[] }));
  for (let round = 0; round < warmUp + rounds; round++) {
    const first = round % lanes.length;
    for (const { name, samples } of [...lanes.slice(first), ...lanes.slice(0, first)]) {
      const start = performance.now();
      await contenders[name](round);
      if (round >= warmUp) samples.push(performance.now() - start);
    }
  }
  const timings = lanes.map(({ name, samples }) => [
    name,
    { median: quantile(samples, 0.5), p95: quantile(samples, 0.95) },
  ]);
  return Object.fromEntries(timings);
}
