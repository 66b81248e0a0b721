import { relative } from "node:path";
import { BelayError } from "@belay/contracts";
import { isWithin, realPath } from "@belay/gate";
import type { NewEpisode } from "@belay/memory";
import { clip, findSensitive } from "@belay/text";
import { fromMarkdown } from "mdast-util-from-markdown";
import { z } from "zod";
import { decode, readBytes } from "../../files.ts";
import { splitFrontMatter } from "../../front-matter.ts";
import { filesAt } from "./files.ts";
import { inPieces } from "./pieces.ts";
import { isoTime } from "./time.ts";

const HEADINGS_BYTES = 300;

const known = <T extends z.ZodType>(schema: T): z.ZodType<z.output<T> | undefined> =>
  schema.optional().catch(undefined);
const frontMatterSchema = z
  .object({ title: known(z.string()), date: known(isoTime), author: known(z.string().min(1).max(200)) })
  .partial()
  .catch({});

/** A stretch of a file that can stand alone, under its headings. */
interface Note {
  headings: string[];
  start: number;
  end: number;
}

type Placed = {
  position?: { start: { offset?: number | undefined }; end: { offset?: number | undefined } } | undefined;
};

function rangeOf(first: Placed | undefined, last = first): { start: number; end: number } {
  return { start: first?.position?.start.offset ?? 0, end: last?.position?.end.offset ?? 0 };
}

/** Each paragraph and each item of a list is a note. Code stays with the paragraph before it, as does what a colon announces. */
function notesIn(markdown: string): Note[] {
  const spans = findSensitive(markdown);
  const notes: Note[] = [];
  let headings: string[] = [];
  for (const block of fromMarkdown(markdown).children) {
    const { start, end } = rangeOf(block);
    const last = notes.at(-1)?.headings === headings ? notes.at(-1) : undefined;
    const isInValue = spans.some((span) => span.start < start && start < span.end);
    if (last && (isInValue || block.type === "code" || markdown[last.end - 1] === ":")) last.end = end;
    else if (block.type === "heading") {
      const words = rangeOf(block.children[0], block.children.at(-1));
      headings = headings.slice(0, block.depth - 1);
      headings[block.depth - 1] = markdown.slice(words.start, words.end);
    } else if (block.type === "list") {
      for (const item of block.children) notes.push({ headings, ...rangeOf(item.children[0], item.children.at(-1)) });
    } else if (!markdown.startsWith("<!--", start)) notes.push({ headings, start, end });
  }
  return notes;
}

function episodesIn(file: string, ref: string): NewEpisode[] {
  const text = decode(readBytes(file));
  if (text.includes("\0")) throw new BelayError("input", "not-text", `${file} is not a text file.`);
  const { fields, body } = splitFrontMatter(text, file);
  const { title, date: at, author } = frontMatterSchema.parse(fields);
  return notesIn(body).flatMap(({ headings, start, end }) => {
    const trail = clip([...new Set([title, ...headings])].filter(Boolean).join(" > "), HEADINGS_BYTES);
    const pieces = inPieces(body.slice(start, end)).filter((piece) => /[\p{L}\p{N}]/u.test(piece));
    return pieces.map(
      (piece): NewEpisode => ({ content: trail ? `${trail}: ${piece}` : piece, type: "context", at, author, ref }),
    );
  });
}

/** The notes in a Markdown file, or in a folder of them. Each one's `ref` is its file. */
export function* readMarkdown(path: string, root: string): Generator<NewEpisode> {
  for (const file of filesAt(path, [".md", ".markdown"])) {
    const real = realPath(file);
    yield* episodesIn(file, isWithin(real, root) ? relative(root, real) : real);
  }
}
