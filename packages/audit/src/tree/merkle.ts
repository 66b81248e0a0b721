// The Merkle tree of RFC 6962. Hashes are in hex, and leaves count from 0.
import { hash } from "node:crypto";

const EMPTY_ROOT = hash("sha256", "");
const NODE_INPUT = Buffer.alloc(65, 1);

/** The leaves from `start` up to, and without, `end`. */
export interface Span {
  start: number;
  end: number;
}

export interface Subtree extends Span {
  hash: string;
}

export interface TreeHead {
  size: number;
  root: string;
}

export function isHash(text: string): boolean {
  return /^[0-9a-f]{64}$/.test(text);
}

export function hashChildren(left: string, right: string): string {
  NODE_INPUT.write(left, 1, 32, "hex");
  NODE_INPUT.write(right, 33, 32, "hex");
  return hash("sha256", NODE_INPUT);
}

/** The largest power of two that is at most `count`. */
function floorPower(count: number): number {
  let power = 1;
  while (power * 2 <= count) power *= 2;
  return power;
}

/** The complete subtrees that make up one node of the tree, from the left. */
export function completeSpans({ start, end }: Span): Span[] {
  if (start === end) return [];
  const middle = start + floorPower(end - start);
  return [{ start, end: middle }, ...completeSpans({ start: middle, end })];
}

/** The hash of a node, from the hashes of its complete subtrees. */
export function joinHashes(hashes: readonly string[]): string {
  return hashes.length === 0 ? EMPTY_ROOT : hashes.reduceRight((right, left) => hashChildren(left, right));
}

/** The right edge of a growing tree: all that is needed to add a leaf, or to give the root. */
export class Frontier {
  readonly #subtrees: Subtree[];

  constructor(subtrees: readonly Subtree[] = []) {
    this.#subtrees = [...subtrees];
  }

  get size(): number {
    return this.#subtrees.at(-1)?.end ?? 0;
  }

  get root(): string {
    return joinHashes(this.#subtrees.map((subtree) => subtree.hash));
  }

  /** Adds a leaf, and tells `completed` of each subtree that it completes. */
  add(leaf: string, completed?: (subtree: Subtree) => void): void {
    const end = this.size + 1;
    let right: Subtree = { start: end - 1, end, hash: leaf };
    let left = this.#subtrees.at(-1);
    while (left && left.end - left.start === end - right.start) {
      right = { start: left.start, end, hash: hashChildren(left.hash, right.hash) };
      completed?.(right);
      this.#subtrees.pop();
      left = this.#subtrees.at(-1);
    }
    this.#subtrees.push(right);
  }
}

/**
 * Walks down from the root towards leaf `index`, until `arrived`.
 * Gives the node that it reached, and the siblings that it passed, from the lowest up.
 */
export function descend(
  size: number,
  index: number,
  arrived: (node: Span) => boolean,
): { node: Span; siblings: Span[] } {
  const siblings: Span[] = [];
  let node: Span = { start: 0, end: size };
  while (!arrived(node)) {
    const middle = node.start + floorPower(node.end - node.start - 1);
    const left = { start: node.start, end: middle };
    const right = { start: middle, end: node.end };
    siblings.unshift(index < middle ? right : left);
    node = index < middle ? left : right;
  }
  return { node, siblings };
}
