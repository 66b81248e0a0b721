import { Parser } from "htmlparser2";
import type { Prose } from "./prose.ts";

const UNSEEN = new Set(["script", "style", "template", "noscript", "nav", "svg"]);
const BLOCKS = new Set(
  "p div li dd dt tr pre blockquote section article header footer main table caption body title h1 h2 h3 h4 h5 h6".split(
    " ",
  ),
);

/** The visible text of a page, a block at a time. A table's row is one block. */
export function parseHtml(html: string): Prose {
  const stated: Record<string, string> = {};
  const prose: Prose = { stated, blocks: [] };
  let [heading, text, pageTitle] = ["", "", ""];
  let [unseenDepth, cellDepth] = [0, 0];

  const endBlock = (tag: string): void => {
    if (tag === "title") pageTitle = text;
    else if (/^h\d$/.test(tag)) heading = text;
    else if (text.trim()) prose.blocks.push({ heading, text, place: `paragraph ${prose.blocks.length + 1}` });
    if (tag === "h1") prose.title ??= text;
    text = "";
  };
  const atEdge = (tag: string, step: 1 | -1): void => {
    if (UNSEEN.has(tag)) unseenDepth += step;
    if (tag === "td" || tag === "th") {
      cellDepth += step;
      if (step === 1 && text.trim()) text += " | ";
    } else if (tag === "br" || (BLOCKS.has(tag) && cellDepth > 0)) {
      text += " ";
    } else if (BLOCKS.has(tag) && unseenDepth === 0) {
      endBlock(step === 1 ? "" : tag);
    }
  };

  new Parser({
    onopentag(tag, { name, content }) {
      if (tag === "meta" && name && content) stated[name] = content;
      atEdge(tag, 1);
    },
    onclosetag: (tag) => atEdge(tag, -1),
    ontext(piece) {
      if (unseenDepth === 0) text += piece;
    },
  }).end(html);
  endBlock("");
  return { ...prose, title: (prose.title ?? pageTitle).trim() || undefined };
}
