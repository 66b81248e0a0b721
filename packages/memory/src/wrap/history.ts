import { type Actor, BelayError, requirePerson } from "@belay/contracts";
import type { Reader, Store, Transaction } from "@belay/store";
import { type Continuity, readContinuity } from "../continuity.ts";
import { leaveDisputes } from "../dispute.ts";
import { levelAgain } from "../level.ts";
import { listPatterns, type Pattern, patterns } from "../pattern.ts";
import { renderContinuity } from "../render/continuity.ts";
import { listSections, type Section, sections } from "../section.ts";
import { holdsBaton } from "./baton.ts";
import { type Wrap, wraps } from "./wrap.ts";

type KeptPattern = Pick<Pattern, "id" | "name" | "claim" | "level" | "state" | "ungroundedAt">;

/** One version of the continuity, as it is kept. */
interface Snapshot {
  sections: Section[];
  patterns: KeptPattern[];
}

export type Version = Pick<Wrap, "id" | "state" | "at" | "author"> & { version: number };

/** Every version, newest first. */
export async function listVersions(reader: Reader): Promise<Version[]> {
  const kept = reader.from(wraps).select(["id", "state", "at", "author", "version"]).where("version", "is not", null);
  return kept.$narrowType<{ version: number }>().orderBy("version", "desc").execute();
}

/** The fields with which a wrap keeps the continuity as the next version. */
export async function nextVersion(
  tx: Transaction,
  continuity: Continuity,
): Promise<{ version: number; snapshot: string; at: number; author: string }> {
  const [latest] = await listVersions(tx);
  const kept = continuity.patterns.map(({ id, name, claim, level, state, ungroundedAt }) => {
    return { id, name, claim, level, state, ungroundedAt };
  });
  const snapshot = JSON.stringify({ sections: continuity.sections, patterns: kept } satisfies Snapshot);
  return { version: (latest?.version ?? 0) + 1, snapshot, at: tx.now, author: tx.actor.name };
}

/** Version 0 is the empty continuity, from before the first wrap. */
async function readSnapshot(reader: Reader, version: number): Promise<Snapshot> {
  if (version === 0) return { sections: [], patterns: [] };
  const wrap = await reader.from(wraps).select("snapshot").where("version", "=", version).executeTakeFirst();
  if (wrap?.snapshot) return JSON.parse(wrap.snapshot);
  throw new BelayError("input", "not-found", `The continuity has no version ${version}.`);
}

/** A version's patterns as they then stood, without any that have since been erased. */
async function patternsIn(reader: Reader, snapshot: Snapshot): Promise<Pattern[]> {
  const then = new Map(snapshot.patterns.map((pattern) => [pattern.id, pattern]));
  return (await reader.getMany(patterns, [...then.keys()])).map((pattern) => ({ ...pattern, ...then.get(pattern.id) }));
}

export async function renderVersion(reader: Reader, version: number): Promise<string> {
  const snapshot = await readSnapshot(reader, version);
  return renderContinuity({ ...snapshot, patterns: await patternsIn(reader, snapshot), disputed: new Set() });
}

export async function cancelOpenWraps(tx: Transaction): Promise<string[]> {
  const open = await tx.from(wraps).select("id").where("state", "=", "open").execute();
  for (const { id } of open) await tx.update(wraps, "wrap.cancel", id, { state: "cancelled" });
  return open.map(({ id }) => id);
}

/** Gives up the open wrap, and returns its token if there was one. Its episodes wait for the next. */
export function cancelWrap(store: Store, actor: Actor): Promise<string | undefined> {
  return store.write(actor, async (tx) => {
    if (await holdsBaton(tx)) return (await cancelOpenWraps(tx))[0];
    throw new BelayError("refused", "no-baton", "Only a person, or the session with the baton, may cancel a wrap.");
  });
}

async function restoreSections(tx: Transaction, snapshot: Snapshot): Promise<void> {
  const kept = new Set(snapshot.sections.map(({ id }) => id));
  for (const { id } of await listSections(tx)) if (!kept.has(id)) await tx.remove(sections, "section.clear", id);
  for (const section of snapshot.sections) await tx.put(sections, "section.restore", section);
}

async function restorePatterns(tx: Transaction, snapshot: Snapshot): Promise<void> {
  const restored = await patternsIn(tx, snapshot);
  const kept = new Set(restored.map(({ id }) => id));
  const later = (await listPatterns(tx)).map(({ id }) => id).filter((id) => !kept.has(id));
  for (const id of later) await tx.update(patterns, "pattern.retire", id, { state: "retired" });
  await leaveDisputes(tx, later);
  for (const { id, claim, level, state, ungroundedAt } of restored) {
    await tx.update(patterns, "pattern.restore", id, { claim, level, state, ungroundedAt });
  }
  await levelAgain(tx, restored);
}

/** Makes an earlier version the newest, and returns its new number. No level comes back whose evidence has gone. */
export async function rollBack(store: Store, actor: Actor, version: number): Promise<number> {
  requirePerson(actor, "roll the continuity back");
  return store.write(actor, async (tx) => {
    const snapshot = await readSnapshot(tx, version);
    await cancelOpenWraps(tx);
    await restoreSections(tx, snapshot);
    await restorePatterns(tx, snapshot);
    const kept = await nextVersion(tx, await readContinuity(tx));
    const noEpisodes = { after: 0, through: 0, schema: "[]" };
    await tx.insert(wraps, "wrap.rollback", { id: tx.newId(), state: "restored", ...noEpisodes, ...kept });
    return kept.version;
  });
}
