import { lineEnding } from "./text-file.ts";

/** Lines of ours in a file that has `#` comments. There is no end mark, since hosts insert their own lines before one. */
export interface TextBlock {
  /** The comment that opens the block, in words that mean nothing to a regular expression. */
  heading: string;
  /** Matches the whole lines under the heading that are ours, whichever release wrote them. */
  body: RegExp;
}

export function addBlock(text: string, block: TextBlock, lines: string[]): string {
  const written = ["", block.heading, ...lines, ""].join(lineEnding(text));
  return text.includes(written) ? text : removeBlock(text, block) + written;
}

export function removeBlock(text: string, { heading, body }: TextBlock): string {
  const match = new RegExp(`(?:^|\\r?\\n)${heading}\\r?\\n(?:${body.source})`).exec(text);
  if (!match) return text;
  const before = text.slice(0, match.index);
  const after = text.slice(match.index + match[0].length);
  const wouldJoinLines = /[^\n]$/.test(before) && /^[^\r\n]/.test(after);
  return before + (wouldJoinLines ? lineEnding(text) : "") + after;
}
