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

/**
 * A text as a vector, in which the parts of an identifier share one word's weight. There is no inverse document
 * frequency: within one change, the terms that many claims share are the very names of the fault that they agree on.
 */
function termWeights(text: string): Map<string, number> {
  const weights = new Map<string, number>();
  for (const word of meaningfulWords(text)) {
    for (const term of word) weights.set(term, (weights.get(term) ?? 0) + 1 / word.length);
  }
  let squares = PADDING;
  for (const count of weights.values()) squares += damped(count) ** 2;
  for (const [term, count] of weights) weights.set(term, damped(count) / Math.sqrt(squares));
  return weights;
}

function damped(count: number): number {
  return count < 1 ? count : 1 + Math.log(count);
}

/** What the cosine of two claims' texts comes to, given who made them and where they point. */
function inContext(cosine: number, one: Claim, other: Claim): number {
  const sameReviewer = one.reviewer === other.reviewer;
  const similarity = sameReviewer ? cosine * SAME_REVIEWER : cosine;
  if (one.path === undefined || other.path === undefined) return similarity;
  if (one.path !== other.path) return APART;
  if (one.line === undefined || other.line === undefined) return similarity;
  const distance = Math.abs(one.line - other.line);
  if (distance > (sameReviewer ? 0 : APART_LINES)) return APART;
  return distance <= SAME_PLACE_LINES ? similarity * SAME_PLACE : similarity;
}

/** How alike each pair of claims is, as the rows of a symmetric matrix. */
export function similarities(claims: readonly Claim[]): Float32Array[] {
  const rows = claims.map(() => new Float32Array(claims.length));
  const postings = new Map<string, { holders: number[]; weights: number[] }>();
  claims.forEach((claim, index) => {
    const row = rows[index] as Float32Array;
    for (const [term, weight] of termWeights(claim.text)) {
      const posting = postings.get(term) ?? { holders: [], weights: [] };
      addProducts(row, posting.holders, posting.weights, weight);
      posting.holders.push(index);
      posting.weights.push(weight);
      postings.set(term, posting);
    }
    for (let earlier = 0; earlier < index; earlier++) {
      const similarity = inContext(row[earlier] as number, claim, claims[earlier] as Claim);
      row[earlier] = similarity;
      if (similarity !== 0) (rows[earlier] as Float32Array)[index] = similarity;
    }
  });
  return rows;
}

function addProducts(row: Float32Array, holders: number[], weights: number[], weight: number): void {
  for (let at = 0; at < holders.length; at++) {
    const holder = holders[at] as number;
    row[holder] = (row[holder] as number) + weight * (weights[at] as number);
  }
}
