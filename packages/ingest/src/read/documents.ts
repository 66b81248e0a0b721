import { decode, splitFrontMatter } from "@belay/text/files";
import { checkArchive } from "./archive.ts";
import { type Block, cut, type Prose } from "./prose.ts";

const MAX_UNPACKED_BYTES = 100_000_000;

const readLines = (bytes: Buffer): string => decode(bytes).replace(/\r\n?/g, "\n");

export function readText(bytes: Buffer): Prose {
  let line = 1;
  const paragraphs = cut(readLines(bytes), /\n\s*\n/g, 1);
  const blocks = paragraphs.map((text) => {
    const place = `line ${line}`;
    line += text.split("\n").length - 1;
    return { heading: "", text, place };
  });
  return { stated: {}, blocks };
}

export async function readMarkdown(bytes: Buffer): Promise<Prose> {
  const { Marked } = await import("marked");
  const markdown = new Marked({ renderer: { image: ({ text }) => text } });
  const { parseHtml } = await import("./html.ts");
  const { fields, body } = splitFrontMatter(decode(bytes), "Its front matter", "failsafe");
  const prose: Prose = { stated: fields, blocks: [] };
  let [heading, line] = ["", 1];
  for (const token of markdown.lexer(body)) {
    const shown = parseHtml(markdown.parser([token.type === "heading" ? { ...token, type: "paragraph" } : token]));
    const text = shown.blocks
      .map((block) => block.text)
      .join(token.type === "list" || token.type === "table" ? "; " : " ");
    if (token.type === "heading") {
      heading = text;
      if (token.depth === 1) prose.title ??= heading;
    } else if (text) {
      prose.blocks.push({ heading, text, place: `line ${line}` });
    }
    line += token.raw.split("\n").length - 1;
  }
  return prose;
}

export async function readHtml(bytes: Buffer): Promise<Prose> {
  const { parseHtml } = await import("./html.ts");
  return parseHtml(decode(bytes));
}

export async function readDocx(bytes: Buffer): Promise<Prose> {
  checkArchive(bytes, MAX_UNPACKED_BYTES);
  const { default: mammoth } = await import("mammoth");
  const { parseHtml } = await import("./html.ts");
  const convertImage = mammoth.images.imgElement(async () => ({ src: "" }));
  const styleMap = ["p[style-name='Title'] => h1:fresh"];
  return parseHtml((await mammoth.convertToHtml({ buffer: bytes }, { convertImage, styleMap })).value);
}

export async function readPdf(bytes: Buffer): Promise<Prose> {
  const { extractText, getDocumentProxy } = await import("unpdf");
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 });
  const { text: pages } = await extractText(pdf).finally(() => pdf.loadingTask.destroy());
  const blocks = pages.map((text, at): Block => ({ heading: "", text, place: `page ${at + 1}` }));
  // A scanner may stamp a page with its number.
  const blank = pages.flatMap((text, at) => (/\p{L}/u.test(text.replace(/\b(?:page|of)\b/gi, "")) ? [] : at + 1));
  return { stated: {}, blocks, pages: { count: pages.length, blank } };
}
