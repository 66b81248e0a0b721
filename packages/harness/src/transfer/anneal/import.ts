import type { Actor } from "@belay/contracts";
import { adoptMemory, type ForeignMemory, type ForeignPattern, type NewEpisode } from "@belay/memory";
import { counted } from "@belay/text";
import type { Project } from "../../project/project.ts";
import { renderContinuityFile } from "../../rendering.ts";
import { inPieces } from "../readers/pieces.ts";
import { parseTime } from "../readers/time.ts";
import type { ImportReport } from "../sources.ts";
import { takeEpisodes } from "../take-episodes.ts";
import { type PatternLine, parseContinuity } from "./continuity.ts";
import { placeSections } from "./sections.ts";
import { type AnnealStore, readAnnealStore } from "./store.ts";

/** An episode names the wrap that it is assigned to, which may be yet to come. */
function wrapsOf({ episodes, wraps }: AnnealStore): ForeignMemory["wrapOf"] {
  const last = wraps.reduce((highest, { id }) => Math.max(highest, id), 0);
  return new Map(episodes.map(({ id, session_id: wrap }) => [id, wrap && wrap <= last ? String(wrap) : undefined]));
}

/** In the order of their times, with those that no wrap has seen last. */
function episodesOf({ episodes }: AnnealStore, wrapOf: ForeignMemory["wrapOf"]): NewEpisode[] {
  const waits = (id: string): number => (wrapOf.get(id) === undefined ? 1 : 0);
  return episodes
    .toSorted((one, other) => waits(one.id) - waits(other.id) || (one.timestamp ?? 0) - (other.timestamp ?? 0))
    .flatMap(({ id, timestamp, type, content, source }) =>
      inPieces(content).map((piece) => ({ content: piece, type, at: timestamp, author: source || "agent", ref: id })),
    );
}

/** A name that is both a crystal and a line of the continuity is still in use, so the line stands. */
function patternsOf({ crystals }: AnnealStore, lines: readonly PatternLine[]): ForeignPattern[] {
  const crystallised = crystals.map(({ name, level, explanation, evidence, last_activated_on }) => ({
    ...{ name, level, claim: explanation, why: undefined, cites: evidence },
    ...{ crystal: true, ungrounded: false, groundedAt: last_activated_on },
  }));
  const active = lines.map(({ day, ...line }) => ({ ...line, crystal: false, groundedAt: parseTime(day ?? "") }));
  return [...new Map([...crystallised, ...active].map((pattern) => [pattern.name, pattern])).values()];
}

function loopsOf({ spores, resolved }: AnnealStore, now: number): ForeignMemory["loops"] {
  return [...spores, ...resolved].map(
    ({ type, text, notes, created = now, seen = created, next, resolution }, index) => ({
      type: type === "task" ? "task" : "question",
      text: [text, ...notes].join(" "),
      dueAt: next ?? null,
      openedAt: created,
      touchedAt: seen,
      closedAt: index < spores.length ? null : (resolution?.at ?? seen),
      resolution: resolution?.kind ?? null,
    }),
  );
}

function linksOf({ associations }: AnnealStore): ForeignMemory["links"] {
  return associations.map(({ episode_a, episode_b, strength, affective_tag }) => ({
    one: episode_a,
    other: episode_b,
    strength,
    affect: affective_tag ?? null,
  }));
}

/** Imports an anneal-memory or Levain store. An agent may record, and no more, so its import brings the episodes alone. */
export async function importAnneal(project: Project, caller: Actor, path: string): Promise<ImportReport> {
  const anneal = readAnnealStore(path);
  const wrapOf = wrapsOf(anneal);
  const episodes = episodesOf(anneal, wrapOf);
  if (caller.kind !== "operator") {
    const notes = ["Patterns, sections, spores and links were left out. They come in when a person runs this import."];
    return { ...(await takeEpisodes(project, caller, episodes)), notes };
  }
  const graduating = anneal.schema.filter(({ role }) => role === "graduating").map(({ heading }) => heading);
  const continuity = parseContinuity(anneal.continuity ?? "", graduating);
  const { sections, asEpisodes } = await placeSections(project.store, continuity.sections);
  const taken = await takeEpisodes(project, caller, [...episodes, ...asEpisodes]);
  const adopted = await adoptMemory(project.store, caller, {
    wrapOf,
    sections,
    patterns: patternsOf(anneal, continuity.patterns),
    loops: loopsOf(anneal, project.store.now()),
    links: linksOf(anneal),
  });
  await renderContinuityFile(project);
  const notes = [
    `With them came ${counted(adopted.patterns, "pattern")}, ${counted(adopted.sections, "section")}, ${counted(adopted.loops, "loop")} and ${counted(adopted.links, "link")}.`,
    adopted.lowered.length > 0 && `The evidence did not bear the level of: ${adopted.lowered.join(", ")}.`,
    asEpisodes.length > 0 && "Prose for which the continuity has no place or no room was kept as episodes.",
  ];
  return { ...taken, notes: notes.filter((note) => note !== false) };
}
