import { type Actor, requirePerson } from "@belay/contracts";
import type { Store, Transaction } from "@belay/store";
import { redact, sharedTerms } from "@belay/text";
import { associations } from "./association.ts";
import { readContinuity } from "./continuity.ts";
import { countOf, type Episode, liveEpisodes } from "./episode.ts";
import { type Loop, loops } from "./loop.ts";
import { citations, newPattern, PROVEN, patterns } from "./pattern.ts";
import { type Section, sections } from "./section.ts";
import { cancelOpenWraps, nextVersion } from "./wrap/history.ts";
import { countSavedWraps, episodesAfter, wrappedThrough, wraps } from "./wrap/wrap.ts";

/** A pattern as another memory states it. It names episodes by their `ref`. */
export interface ForeignPattern {
  name: string;
  claim: string;
  level: number;
  crystal: boolean;
  ungrounded: boolean;
  groundedAt: number | undefined;
  cites: string[];
  why: string | undefined;
}

/** What another memory has made of episodes that have been imported already. */
export interface ForeignMemory {
  /** By the `ref` of each episode, the name of the wrap that took it in, if one did. */
  wrapOf: ReadonlyMap<string, string | undefined>;
  patterns: ForeignPattern[];
  sections: Omit<Section, "id">[];
  loops: Omit<Loop, "id">[];
  links: { one: string; other: string; strength: number; affect: string | null }[];
}

export interface Adopted {
  patterns: number;
  sections: number;
  loops: number;
  links: number;
  /** The names of the patterns whose evidence did not bear their level. */
  lowered: string[];
}

type ByRef = ReadonlyMap<string | null, Episode>;

/** A level in a file is no proof. One that cites nothing cannot be proven, and one whose citations all fail starts over. */
function checkLevel(
  { level, cites, why, claim }: ForeignPattern,
  byRef: ByRef,
): { level: number; evidence: Episode[] } {
  const bearsOut = ({ content }: Episode): boolean => sharedTerms(why ?? claim, content).length > 0;
  const evidence = [...new Set(cites)].flatMap((ref) => byRef.get(ref) ?? []).filter(bearsOut);
  const highest = evidence.length > 0 ? PROVEN : cites.length === 0 ? PROVEN - 1 : 1;
  return { level: Math.max(1, Math.min(level, highest)), evidence };
}

async function adoptPatterns(
  tx: Transaction,
  foreign: ForeignMemory,
  byRef: ByRef,
): Promise<Pick<Adopted, "patterns" | "lowered">> {
  const taken = new Set((await tx.from(patterns).select("name").execute()).map(({ name }) => redact(name)));
  const fresh = foreign.patterns.filter(({ name }) => !taken.has(redact(name)));
  const lowered: string[] = [];
  for (const given of fresh) {
    const { level, evidence } = checkLevel(given, byRef);
    if (level < Math.min(given.level, PROVEN)) lowered.push(redact(given.name));
    const { id } = await tx.insert(patterns, "pattern.import", {
      ...newPattern(tx.newId(), given, given.groundedAt ?? tx.now),
      level,
      state: given.crystal && level === PROVEN ? "crystal" : "active",
      ungroundedAt: given.ungrounded || (given.cites.length > 0 && evidence.length === 0) ? tx.now : null,
      confirmedAt: level === PROVEN ? tx.now : null,
    });
    for (const { id: episode, ref } of evidence) {
      const wrap = `imported-${foreign.wrapOf.get(ref ?? "") ?? "none"}`;
      await tx.insert(citations, "citation.import", {
        id: tx.newId(),
        pattern: id,
        episode,
        wrap,
        why: given.why ?? given.claim,
      });
    }
  }
  return { patterns: fresh.length, lowered };
}

async function adoptLoops(tx: Transaction, foreign: ForeignMemory): Promise<number> {
  const known = new Set((await tx.from(loops).select("text").execute()).map(({ text }) => redact(text)));
  const fresh = foreign.loops.filter(({ text }) => !known.has(redact(text)));
  return (
    await tx.insertMany(
      loops,
      "loop.import",
      fresh.map((loop) => ({ id: tx.newId(), ...loop })),
    )
  ).length;
}

async function adoptLinks(tx: Transaction, foreign: ForeignMemory, byRef: ByRef): Promise<number> {
  const known = new Set((await tx.from(associations).selectAll().execute()).map(({ one, other }) => `${one} ${other}`));
  const round = await countSavedWraps(tx);
  const fresh = foreign.links.flatMap((link) => {
    const [one, other] = [link.one, link.other].flatMap((ref) => byRef.get(ref)?.id ?? []).sort();
    return one && other && !known.has(`${one} ${other}`) ? { ...link, id: tx.newId(), one, other, round } : [];
  });
  return (await tx.insertMany(associations, "association.import", fresh)).length;
}

/** The `seq` through which episodes were wrapped over there. It stays at `after` if one that still waits comes first. */
async function wrappedThere(tx: Transaction, { wrapOf }: ForeignMemory, byRef: ByRef, after: number): Promise<number> {
  const wrapped = [...byRef.values()].filter(({ ref, seq }) => seq > after && wrapOf.get(ref ?? "") !== undefined);
  const through = wrapped.reduce((last, { seq }) => Math.max(last, seq), after);
  return (await countOf(episodesAfter(tx, after).where("seq", "<=", through))) > wrapped.length ? after : through;
}

async function adoptSections(tx: Transaction, foreign: ForeignMemory): Promise<number> {
  const written = new Set((await tx.from(sections).select("heading").execute()).map(({ heading }) => heading));
  const fresh = foreign.sections.filter(({ heading }) => !written.has(heading));
  return (
    await tx.insertMany(
      sections,
      "section.import",
      fresh.map((section) => ({ id: tx.newId(), ...section })),
    )
  ).length;
}

/**
 * Takes over another memory's patterns, sections, loops and links in one write, and leaves what is here as it is.
 * It rewrites the continuity and can confirm a pattern, so it is for an operator.
 */
export async function adoptMemory(store: Store, actor: Actor, foreign: ForeignMemory): Promise<Adopted> {
  requirePerson(actor, "import patterns");
  return store.write(actor, async (tx) => {
    const referred = await liveEpisodes(tx).selectAll().where("ref", "is not", null).orderBy("seq").execute();
    const byRef = new Map(
      referred.filter(({ ref }) => foreign.wrapOf.has(ref ?? "")).map((episode) => [episode.ref, episode]),
    );
    const adopted = { ...(await adoptPatterns(tx, foreign, byRef)), sections: await adoptSections(tx, foreign) };
    const after = await wrappedThrough(tx);
    const through = await wrappedThere(tx, foreign, byRef, after);
    // It stands in the history as a wrap, which spares the next one the episodes that were wrapped already.
    if (through > after || adopted.patterns + adopted.sections > 0) {
      await cancelOpenWraps(tx);
      const kept = await nextVersion(tx, await readContinuity(tx));
      await tx.insert(wraps, "wrap.import", { id: tx.newId(), state: "saved", after, through, schema: "[]", ...kept });
    }
    return { ...adopted, loops: await adoptLoops(tx, foreign), links: await adoptLinks(tx, foreign, byRef) };
  });
}
