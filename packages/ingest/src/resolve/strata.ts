import type { Rival } from "./priors.ts";

/** Past this many matches, what the data shows of rivals outweighs what is assumed of them. */
const FEW_MATCHES = 10;

/** The pairs within one source, or between two. Each has its own share of matches. */
export interface Stratum {
  within: boolean;
  pairs: number;
  /** How many of its pairs are matches, and then how many are each rival: as last counted, and as now expected. */
  found: Float64Array;
  expected: Float64Array;
}

/** How many pairs of each sort to expect, in each source and between each two. */
export class Strata {
  readonly #rivals: readonly Rival[];
  readonly #sourceOf: Int32Array;
  readonly #bySources: Stratum[][];

  /** `sizes` holds the number of records in each source. */
  constructor(sizes: readonly number[], rivals: readonly Rival[]) {
    this.#rivals = rivals;
    this.#sourceOf = Int32Array.from(sizes.flatMap((size, source) => new Array<number>(size).fill(source)));
    this.#bySources = sizes.map((size, source) =>
      sizes.slice(0, source + 1).map((otherSize, other) => {
        const within = source === other;
        const pairs = within ? (size * (size - 1)) / 2 : size * otherSize;
        // The first guess is that a tenth of the records have a match, and as many again have each learnt rival.
        const guess = Math.min(size, otherSize) / 10;
        const found = Float64Array.of(guess, ...rivals.map(() => guess));
        return { within, pairs, found, expected: found.slice() };
      }),
    );
    this.revise();
  }

  of(one: number, other: number): Stratum {
    const source = this.#sourceOf[one] as number;
    const otherSource = this.#sourceOf[other] as number;
    return this.#bySources[Math.max(source, otherSource)]?.[Math.min(source, otherSource)] as Stratum;
  }

  /** Turns what was found into what is expected, and starts the count again. */
  revise(): void {
    const all = this.#bySources.flat();
    const within = all.filter((stratum) => stratum.within);
    const pairsWithin = within.reduce((sum, { pairs }) => sum + pairs, 1);
    for (const { found, expected } of all) expected[0] = (found[0] as number) + 1;
    for (const [at, { perMatch, learnt }] of this.#rivals.entries()) {
      const rateWithin = within.reduce((sum, { found }) => sum + (found[at + 1] as number), 0) / pairsWithin;
      for (const { pairs, found, expected } of all) {
        const [households = 0, own = 0] = [found[1], found[at + 1]];
        const shown = { anywhere: own, within: rateWithin * pairs, fromHouseholds: perMatch * households, never: 0 };
        expected[at + 1] = Math.max(shown[learnt], perMatch * Math.min(expected[0] as number, FEW_MATCHES));
      }
    }
    for (const { found } of all) found.fill(0);
  }
}
