import { readFileSync } from "node:fs";
import { join } from "node:path";
import { marked, type Token } from "marked";
import { ROOT } from "./workspace.ts";

/** Every token of a page of the checkout, nested ones too. */
export function tokensOf(page: string): Token[] {
  const tokens: Token[] = [];
  marked.walkTokens(marked.lexer(readFileSync(join(ROOT, page), "utf8")), (token) => void tokens.push(token));
  return tokens;
}

export function codeBlocks(page: string, ...languages: string[]): string[] {
  return tokensOf(page).flatMap((token) => (token.type === "code" && languages.includes(token.lang) ? token.text : []));
}
