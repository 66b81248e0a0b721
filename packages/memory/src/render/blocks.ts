import { byteLength, counted, fitLines } from "@belay/text";

/** One headed part of what a model is given. */
export interface Block {
  heading: string;
  lines: readonly string[];
  /** A short form of each line, for those that do not fit in full. */
  index?: readonly string[] | undefined;
  /** What one line stands for, and how many there are if `lines` is only the first of them. */
  noun: string;
  total?: number | undefined;
  /** Blocks with a lower rank are given room first. */
  rank: number;
  maxBytes?: number | undefined;
}

/** How much of its room a block gives to full lines, when it has index lines for the rest. */
const FULL_SHARE = 0.7;

const bytesOf = (lines: readonly string[]): number => lines.reduce((sum, line) => sum + byteLength(line) + 1, 0);

/** A block around the lines that it shows. What is left out is counted aloud. */
function framed({ heading, lines, noun, total = lines.length }: Block, shown: readonly string[]): string[] {
  const count = total > shown.length ? [`(${counted(total - shown.length, `more ${noun}`)} not shown)`] : [];
  return ["", `## ${heading}`, ...shown, ...count];
}

function linesWithin({ lines, index }: Block, room: number): string[] {
  if (!index || bytesOf(lines) <= room) return fitLines(lines, room);
  const full = fitLines(lines, room * FULL_SHARE);
  return [...full, ...fitLines(index.slice(full.length), room - bytesOf(full))];
}

/** The blocks as Markdown, in the order given and within `maxBytes`. Empty ones are left out. */
export function renderBlocks(blocks: readonly Block[], maxBytes: number): string {
  const ranked = blocks.filter(({ lines }) => lines.length > 0).sort((one, other) => one.rank - other.rank);
  const leastFor = (block: Block): number => bytesOf(framed(block, []));
  // Each block is sure of its heading and its count before any is given more.
  let spare = maxBytes - ranked.reduce((sum, block) => sum + leastFor(block), 0);
  const rendered = new Map<Block, string[]>();
  for (const block of ranked) {
    const lines = framed(block, linesWithin(block, Math.min(spare, block.maxBytes ?? spare)));
    spare -= bytesOf(lines) - leastFor(block);
    rendered.set(block, lines);
  }
  const all = blocks.flatMap((block) => rendered.get(block) ?? []);
  return fitLines(all, maxBytes).join("\n").trim();
}
