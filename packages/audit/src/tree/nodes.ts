// The stored part of the tree. With it, a root or a proof reads a few dozen rows, however long the log is.
import { systemActor } from "@belay/contracts";
import type { Reader, Store } from "@belay/store";
import { logBroken } from "../problem.ts";
import type { AuditTables } from "../schema.ts";
import { completeSpans, Frontier, joinHashes, type Span, type Subtree } from "./merkle.ts";

/** Complete subtrees of at least this many leaves are stored. Smaller ones are computed from the entries. */
const TILE = 32;
const LEAVES_PER_WRITE = 512 * TILE;

const isStored = ({ start, end }: Span): boolean => end - start >= TILE;
/** No two complete subtrees split at the same place, so that place is a subtree's key. */
const middleOf = ({ start, end }: Span): number => (start + end) / 2;

async function readLeaves({ db, scope }: Reader, { start, end }: Span): Promise<string[]> {
  const entries = db.withTables<AuditTables>().selectFrom("audit_entries").where("scope", "=", scope);
  const rows = await entries.select("hash").where("seq", ">", start).where("seq", "<=", end).orderBy("seq").execute();
  if (rows.length !== end - start) throw logBroken(`Entries are missing between ${start + 1} and ${end}.`);
  return rows.map(({ hash }) => hash);
}

async function readStored({ db, scope }: Reader, spans: readonly Span[]): Promise<Map<number, string>> {
  if (spans.length === 0) return new Map();
  const nodes = db.withTables<AuditTables>().selectFrom("audit_nodes").where("scope", "=", scope);
  const rows = await nodes.select(["middle", "hash"]).where("middle", "in", spans.map(middleOf)).execute();
  return new Map(rows.map(({ middle, hash }) => [middle, hash]));
}

async function computeHash(reader: Reader, span: Span): Promise<string> {
  if (isStored(span)) throw logBroken("Part of the log's tree is missing.");
  const frontier = new Frontier();
  for (const leaf of await readLeaves(reader, span)) frontier.add(leaf);
  return frontier.root;
}

/** The hashes of nodes of the tree, which must have grown that far. */
export async function readHashes(reader: Reader, nodes: readonly Span[]): Promise<string[]> {
  const parts = nodes.map(completeSpans);
  const stored = await readStored(reader, parts.flat().filter(isStored));
  const hashes: string[] = [];
  for (const spans of parts) {
    const subtrees: string[] = [];
    for (const span of spans) subtrees.push(stored.get(middleOf(span)) ?? (await computeHash(reader, span)));
    hashes.push(joinHashes(subtrees));
  }
  return hashes;
}

async function readGrownSize({ db, scope }: Reader): Promise<number> {
  const nodes = db.withTables<AuditTables>().selectFrom("audit_nodes").where("scope", "=", scope);
  const last = await nodes.select("middle").orderBy("middle", "desc").limit(1).executeTakeFirst();
  return last ? Math.ceil(last.middle / TILE) * TILE : 0;
}

async function storeSubtrees(store: Store, subtrees: readonly Subtree[]): Promise<void> {
  const rows = subtrees.map((subtree) => ({ scope: store.scope, middle: middleOf(subtree), hash: subtree.hash }));
  await store.write(systemActor(), async ({ db }) => {
    const insert = db.withTables<AuditTables>().insertInto("audit_nodes").values(rows);
    await insert.onConflict((conflict) => conflict.doNothing()).execute();
  });
}

/**
 * Grows the tree over the first `size` entries, and returns how many it covers: fewer, if `budgetMs` ran out.
 * It hashes outside the write lock, and keeps what it has done, so the next call goes on from there.
 */
export async function growTree(store: Store, size: number, budgetMs = Number.POSITIVE_INFINITY): Promise<number> {
  const deadline = performance.now() + budgetMs;
  const goal = size - (size % TILE);
  const grown = await readGrownSize(store);
  if (grown >= goal) return size;
  const edge = completeSpans({ start: 0, end: grown });
  const hashes = await readHashes(store, edge);
  const frontier = new Frontier(edge.map((span, index) => ({ ...span, hash: hashes[index] as string })));
  do {
    const subtrees: Subtree[] = [];
    const leaves = await readLeaves(store, {
      start: frontier.size,
      end: Math.min(goal, frontier.size + LEAVES_PER_WRITE),
    });
    for (const leaf of leaves) frontier.add(leaf, (subtree) => isStored(subtree) && subtrees.push(subtree));
    await storeSubtrees(store, subtrees);
  } while (frontier.size < goal && performance.now() < deadline);
  return frontier.size < goal ? frontier.size : size;
}

/** Runs `work`. If that finds the log broken, the stored tree may be all that is, so it is dropped for one more try. */
export async function withSoundTree<T>(store: Store, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (thrown) {
    if ((thrown as { code?: unknown }).code !== "log-broken") throw thrown;
    await store.write(systemActor(), ({ db, scope }) =>
      db.withTables<AuditTables>().deleteFrom("audit_nodes").where("scope", "=", scope).execute(),
    );
    return work();
  }
}
