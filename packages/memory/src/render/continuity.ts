import { asData, byteLength } from "@belay/text";
import type { Continuity } from "../continuity.ts";
import { type Pattern, PROVEN } from "../pattern.ts";
import type { Section } from "../section.ts";
import { type Block, renderBlocks } from "./blocks.ts";
import { inNotation } from "./notation.ts";

/** For all sections and durable facts together. It is enforced at the save, so that the frame never has to cut prose. */
export const MAX_PROSE_BYTES = 4_000;
const PATTERN_BYTES = 2_500;
const CRYSTAL_BYTES = 700;

/** The order in which the parts of a frame are given room. */
export const RANK = { pins: 0, facts: 1, prose: 2, disputes: 3, patterns: 4, crystals: 5, rest: 6 } as const;

type Prose = Pick<Section, "heading" | "role" | "text">;

/** Prose keeps its lines, each quoted, so that none can pose as a heading. */
function sectionBlock({ heading, text }: Prose): Block {
  const lines = text.split("\n").flatMap((line) => (line.trim() ? `> ${inNotation(asData(line))}` : []));
  return { heading: asData(heading), lines, noun: "line", rank: RANK.prose };
}

function factBlock(sections: readonly Prose[]): Block {
  const facts = sections.filter(({ role }) => role === "durable");
  const lines = facts.map(({ heading, text }) => `- ${asData(heading)}: ${asData(text)}`);
  return { heading: "Durable facts", lines, noun: "fact", rank: RANK.facts };
}

function blocksWithRole(sections: readonly Prose[], ...roles: Section["role"][]): Block[] {
  return sections.filter(({ role }) => roles.includes(role)).map(sectionBlock);
}

export function proseBytes(sections: readonly Prose[]): number {
  const blocks = [factBlock(sections), ...blocksWithRole(sections, "state", "decisions", "narrative", "felt")];
  return byteLength(blocks.flatMap(({ lines }) => lines).join("\n"));
}

const isBaseless = ({ level, ungroundedAt }: Pattern): boolean => level === 1 && ungroundedAt !== null;

function patternBlock({ patterns, disputed }: Continuity): Block {
  const entry = ({ id, name, level, ungroundedAt }: Pattern): string => {
    const marks = [level === PROVEN ? "proven" : `level ${level}`];
    if (ungroundedAt !== null) marks.push("ungrounded");
    if (disputed.has(id)) marks.push("DISPUTED");
    return `- ${asData(name)} (${marks.join(", ")})`;
  };
  // A claim with nothing to stand on is named, and not repeated to the model.
  const active = patterns.filter(({ state }) => state === "active");
  const shown = active.sort((one, other) => Number(isBaseless(one)) - Number(isBaseless(other)));
  const lines = shown.map((one) => (isBaseless(one) ? entry(one) : `${entry(one)}: ${asData(one.claim)}`));
  const index = shown.map(entry);
  return { heading: "Patterns", lines, index, noun: "pattern", rank: RANK.patterns, maxBytes: PATTERN_BYTES };
}

function crystalBlock({ patterns }: Continuity): Block {
  const crystals = patterns.filter(({ state }) => state === "crystal");
  const lines = crystals.map(({ name }) => `- ${asData(name)}`);
  const heading = "Crystals (proven; each returns on its cue)";
  return { heading, lines, noun: "crystal", rank: RANK.crystals, maxBytes: CRYSTAL_BYTES };
}

function allBlocks(continuity: Continuity): Block[] {
  const { sections } = continuity;
  return [
    factBlock(sections),
    ...blocksWithRole(sections, "state"),
    patternBlock(continuity),
    crystalBlock(continuity),
    ...blocksWithRole(sections, "decisions", "narrative", "felt"),
  ];
}

/** The continuity as a frame holds it. A pattern with nothing to stand on is left out, since even its name is a claim. */
export function continuityBlocks(continuity: Continuity): Block[] {
  return allBlocks({ ...continuity, patterns: continuity.patterns.filter((pattern) => !isBaseless(pattern)) });
}

/** The continuity as Markdown: all of it, or what a frame of `maxBytes` holds, with the rest counted. */
export function renderContinuity(continuity: Continuity, maxBytes = Number.POSITIVE_INFINITY): string {
  if (Number.isFinite(maxBytes)) return renderBlocks(continuityBlocks(continuity), maxBytes);
  return renderBlocks(
    allBlocks(continuity).map((block) => ({ ...block, maxBytes: undefined })),
    maxBytes,
  );
}
