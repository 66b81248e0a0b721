import { descend, hashChildren, isHash, type Span, type TreeHead } from "./merkle.ts";

/** The nodes whose hashes prove that leaf `index` is in a tree of `size` leaves. */
export function inclusionSpans(index: number, size: number): Span[] {
  return descend(size, index, ({ start, end }) => end - start === 1).siblings;
}

/** The nodes whose hashes prove that a tree of `size` leaves extends one of `olderSize`, which is at least 1. */
export function consistencySpans(olderSize: number, size: number): Span[] {
  const { node, siblings } = descend(size, olderSize - 1, ({ end }) => end === olderSize);
  // A node that starts at 0 is the older root, which the verifier has.
  return node.start === 0 ? siblings : [node, ...siblings];
}

function isCountUpTo(count: number, size: number): boolean {
  return Number.isSafeInteger(count) && Number.isSafeInteger(size) && count >= 1 && count <= size;
}

/** Whether `path` leads from the hash of leaf `index` to the tree's root. */
export function verifyInclusion(leaf: string, index: number, path: readonly string[], tree: TreeHead): boolean {
  if (!isCountUpTo(index + 1, tree.size) || ![leaf, ...path].every(isHash)) return false;
  const spans = inclusionSpans(index, tree.size);
  if (spans.length !== path.length) return false;
  let root = leaf;
  for (const [step, { end }] of spans.entries()) {
    const sibling = path[step] as string;
    root = end <= index ? hashChildren(sibling, root) : hashChildren(root, sibling);
  }
  return root === tree.root;
}

/** Whether `path` shows that `newer` holds all of `older`, unchanged, at its start. */
export function verifyConsistency(older: TreeHead, newer: TreeHead, path: readonly string[]): boolean {
  if (!isCountUpTo(older.size, newer.size)) return false;
  if (older.size === newer.size) return path.length === 0 && older.root === newer.root;
  const { node, siblings } = descend(newer.size, older.size - 1, ({ end }) => end === older.size);
  const hashes = node.start === 0 ? [older.root, ...path] : path;
  if (hashes.length !== siblings.length + 1 || !hashes.every(isHash)) return false;
  let olderRoot = hashes[0] as string;
  let newerRoot = olderRoot;
  for (const [step, { end }] of siblings.entries()) {
    const sibling = hashes[step + 1] as string;
    const inOlder = end < older.size;
    if (inOlder) olderRoot = hashChildren(sibling, olderRoot);
    newerRoot = inOlder ? hashChildren(sibling, newerRoot) : hashChildren(newerRoot, sibling);
  }
  return olderRoot === older.root && newerRoot === newer.root;
}
