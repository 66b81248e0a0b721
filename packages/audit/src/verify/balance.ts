import { hash, randomBytes } from "node:crypto";

const BUCKETS = 2 ** 16;
const MODULUS = 2 ** 48;

/** Spreads records evenly over the buckets, by FNV-1a. */
export function bucketOf(id: string): number {
  let mixed = 0x811c9dc5;
  for (let index = 0; index < id.length; index++) mixed = Math.imul(mixed ^ id.charCodeAt(index), 0x01000193);
  return (mixed >>> 0) % BUCKETS;
}

/**
 * Double-entry bookkeeping for digests, in half a megabyte. Each digest that an entry gives a record must be taken
 * again: by the record's next entry, or by its row. A bucket that does not come to zero holds a record that differs.
 */
export class Balance {
  readonly #sums = new Float64Array(BUCKETS);
  /** New for each run, so that nobody can prepare changes that cancel out. */
  readonly #secret = randomBytes(16).toString("base64");

  give(id: string, digest: string): void {
    this.#add(id, this.#weigh(digest));
  }

  take(id: string, digest: string): void {
    this.#add(id, MODULUS - this.#weigh(digest));
  }

  unbalanced(): number[] {
    return [...this.#sums.keys()].filter((bucket) => this.#sums[bucket] !== 0);
  }

  #weigh(digest: string): number {
    return Number.parseInt(hash("sha256", this.#secret + digest).slice(0, 12), 16);
  }

  #add(id: string, weight: number): void {
    const bucket = bucketOf(id);
    this.#sums[bucket] = ((this.#sums[bucket] as number) + weight) % MODULUS;
  }
}
