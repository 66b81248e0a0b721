import { meaningfulWords } from "@belay/text";
import type { Claim } from "./claim.ts";

/** Claims this similar, on average, tell of one fault. */
export const SAME_FAULT = 0.15;

/** Each text counts as this many words longer, so that one word in common does not make two short texts alike. */
const PADDING = 6;
/** A reviewer seldom says one thing twice, and its own turns of phrase make its claims look alike. */
const SAME_REVIEWER = 0.5;
const SAME_PLACE = 1.5;
const SAME_PLACE_LINES = 3;
const APART_LINES = 20;
/** No average can outweigh this, so two claims that are apart never end in one group. */
const APART = Number.NEGATIVE_INFINITY;

/** Computes each value once. */
function remembering<Key, Value>(compute: (key: Key, count: number) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key, known.size));
    return known.get(key) as Value;
  };
}

/**
 * A text as a vector, in which the parts of an identifier share one word's weight. There is no inverse document
 * frequency: within one change, the terms that many claims share are the very names of the fault that they agree on.
 */
function termWeights(text: string, wordsIn: typeof meaningfulWords): Map<string, number> {
  const weights = new Map<string, number>();
  for (const run of text.split(/\s+/)) {
    for (const word of wordsIn(run)) {
      for (const term of word) weights.set(term, (weights.get(term) ?? 0) + 1 / word.length);
    }
  }
  let squares = PADDING;
  for (const count of weights.values()) squares += damped(count) ** 2;
  for (const [term, count] of weights) weights.set(term, damped(count) / Math.sqrt(squares));
  return weights;
}

function damped(count: number): number {
  return count < 1 ? count : 1 + Math.log(count);
}

/** Who made a claim and where it points, with numbers for names, since every pair is compared. Zero is for none. */
interface Origin {
  reviewer: number;
  path: number;
  line: number;
}

function originsOf(claims: readonly Claim[]): Origin[] {
  const numberOf = remembering((_name: string, count) => count + 1);
  return claims.map(({ reviewer, path, line = 0 }) => ({
    reviewer: numberOf(reviewer),
    path: path ? numberOf(path) : 0,
    line,
  }));
}

/** What the cosine of two claims' texts comes to, given their origins. */
function inContext(cosine: number, one: Origin, other: Origin): number {
  const sameReviewer = one.reviewer === other.reviewer;
  const similarity = sameReviewer ? cosine * SAME_REVIEWER : cosine;
  if (one.path === 0 || other.path === 0) return similarity;
  if (one.path !== other.path) return APART;
  if (one.line === 0 || other.line === 0) return similarity;
  const distance = Math.abs(one.line - other.line);
  if (distance > (sameReviewer ? 0 : APART_LINES)) return APART;
  return distance <= SAME_PLACE_LINES ? similarity * SAME_PLACE : similarity;
}

/** How alike each pair of claims is, as the rows of a symmetric matrix. */
export function similarities(claims: readonly Claim[]): Float32Array[] {
  const rows = claims.map(() => new Float32Array(claims.length));
  const origins = originsOf(claims);
  const wordsIn = remembering(meaningfulWords);
  const postingOf = remembering((_term: string) => ({ holders: [] as number[], weights: [] as number[] }));
  claims.forEach(({ text }, index) => {
    for (const [term, weight] of termWeights(text, wordsIn)) {
      const { holders, weights } = postingOf(term);
      addProducts(rows[index] as Float32Array, holders, weights, weight);
      holders.push(index);
      weights.push(weight);
    }
    finishRow(rows, origins, index);
  });
  return rows;
}

/** Turns a claim's cosines with the earlier ones into similarities, and mirrors them. */
function finishRow(rows: Float32Array[], origins: readonly Origin[], index: number): void {
  const row = rows[index] as Float32Array;
  const origin = origins[index] as Origin;
  for (let earlier = 0; earlier < index; earlier++) {
    const similarity = inContext(row[earlier] as number, origin, origins[earlier] as Origin);
    if (similarity === 0) continue;
    row[earlier] = similarity;
    (rows[earlier] as Float32Array)[index] = similarity;
  }
}

function addProducts(row: Float32Array, holders: number[], weights: number[], weight: number): void {
  for (let at = 0; at < holders.length; at++) {
    const holder = holders[at] as number;
    row[holder] = (row[holder] as number) + weight * (weights[at] as number);
  }
}
