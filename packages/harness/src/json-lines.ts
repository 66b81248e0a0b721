import { createReadStream, statSync } from "node:fs";
import { BelayError } from "@belay/contracts";

const MAX_LINE_CHARACTERS = 100_000_000;

export interface JsonLine {
  value: unknown;
  /** The file and the line's number, for a fault to name. */
  where: string;
}

/**
 * The values of a JSON Lines file, a line at a time, so that memory stays flat. Blank lines are skipped.
 * With `growing`, so is a last line that the file's writer has not finished.
 */
export async function* readJsonLines(path: string, { growing = false } = {}): AsyncGenerator<JsonLine> {
  let number = 0;
  for await (const { texts, ended } of readLines(path)) {
    for (const text of texts) {
      const where = `${path} line ${++number}`;
      if (text.trim() === "") continue;
      const value = parse(text);
      if (value !== undefined) yield { value, where };
      else if (ended || !growing)
        throw new BelayError(
          "input",
          "invalid-syntax",
          `${where} is not valid JSON. Each line must hold one whole value.`,
        );
    }
  }
}

/** The parser's own message is not passed on: it quotes the line, which may hold a secret. */
function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Node's `readline` will not do: it also ends a line at U+2028, which a JSON string may hold. */
async function* readLines(path: string): AsyncGenerator<{ texts: string[]; ended: boolean }> {
  let rest = "";
  for await (const chunk of readUtf8(path)) {
    const texts = chunk.split("\n");
    texts[0] = rest + texts[0];
    rest = texts.pop() ?? "";
    if (rest.length > MAX_LINE_CHARACTERS) {
      throw new BelayError("input", "too-large", `${path} has a line of over ${MAX_LINE_CHARACTERS} characters.`);
    }
    yield { texts, ended: true };
  }
  yield { texts: [rest], ended: false };
}

async function* readUtf8(path: string): AsyncGenerator<string> {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats || stats.isDirectory()) throw new BelayError("input", "no-such-file", `${path} is not a file.`);
  const decoder = new TextDecoder("utf-8", { fatal: true });
  try {
    for await (const bytes of createReadStream(path)) yield decoder.decode(bytes, { stream: true });
  } catch (cause) {
    if (!(cause instanceof TypeError)) throw cause;
    throw new BelayError("input", "not-utf-8", `${path} is not UTF-8, as JSON Lines must be. Save it as UTF-8.`, {
      cause,
    });
  }
}
