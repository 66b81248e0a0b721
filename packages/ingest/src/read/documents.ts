import { decode, parseYaml } from "@belay/text/files";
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
  const { fromMarkdown } = await import("mdast-util-from-markdown");
  const { frontmatterFromMarkdown } = await import("mdast-util-frontmatter");
  const { frontmatter } = await import("micromark-extension-frontmatter");
  const { parseHtml } = await import("./html.ts");
  const source = readLines(bytes).replace(/^\s+(?=---)/, "");
  const tree = fromMarkdown(source, { extensions: [frontmatter()], mdastExtensions: [frontmatterFromMarkdown()] });
  type Node = { type: string; value?: string; alt?: string | null; children?: Node[] };
  const textOf = ({ type, value, alt, children = [] }: Node): string => {
    if (type === "html") return parseHtml(value ?? "").blocks.reduce((all, { text }) => `${all} ${text}`, "");
    if (type === "break") return " ";
    const between = { list: "; ", listItem: " ", blockquote: " " }[type] ?? "";
    return value ?? alt ?? children.map(textOf).join(between);
  };
  const prose: Prose = { stated: {}, blocks: [] };
  let heading = "";
  for (const node of tree.children) {
    if (node.type === "yaml") {
      prose.stated = parseYaml(node.value, "Its front matter", "failsafe");
    } else if (node.type === "heading") {
      heading = textOf(node);
      if (node.depth === 1) prose.title ??= heading;
    } else {
      prose.blocks.push({ heading, text: textOf(node), place: `line ${node.position?.start.line}` });
    }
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
