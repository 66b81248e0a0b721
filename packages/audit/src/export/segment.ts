import { createHash } from "node:crypto";
import { createReadStream, createWriteStream, renameSync, rmSync } from "node:fs";
import { pipeline as connect } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGunzip, createGzip } from "node:zlib";
import type { Entry } from "../entry.ts";
import { entryShape } from "../shapes.ts";

const MAX_LINE_LENGTH = 10_000_000;

export async function hashFile(path: string): Promise<string> {
  const hash = createHash("sha256");
  for await (const bytes of createReadStream(path)) hash.update(bytes);
  return hash.digest("hex");
}

/** Writes entries as gzipped JSON Lines. The file appears whole and on disk, or not at all. */
export async function writeSegment(path: string, pages: AsyncIterable<readonly Entry[]>): Promise<void> {
  async function* lines(): AsyncGenerator<string> {
    for await (const page of pages) yield page.map((entry) => `${JSON.stringify(entry)}\n`).join("");
  }
  const temporary = `${path}.${process.pid}.tmp`;
  try {
    await pipeline(lines, createGzip(), createWriteStream(temporary, { flush: true }));
    renameSync(temporary, path);
  } finally {
    rmSync(temporary, { force: true });
  }
}

/** A line that could be read in two ways, as one with a repeated key can, is no entry. */
function parseLine(line: string): Entry | undefined {
  try {
    const entry = entryShape.parse(JSON.parse(line));
    return JSON.stringify(entry).length === line.length ? entry : undefined;
  } catch {
    return undefined;
  }
}

/** A segment's lines, a batch at a time. One that is no entry is undefined. It throws if the file cannot be unpacked. */
export async function* readSegment(path: string): AsyncGenerator<(Entry | undefined)[]> {
  const text = connect(createReadStream(path), createGunzip(), () => {}).setEncoding("utf8");
  let rest = "";
  for await (const chunk of text) {
    const lines = (chunk as string).split("\n");
    lines[0] = rest + lines[0];
    rest = lines.pop() as string;
    if (rest.length > MAX_LINE_LENGTH) throw new Error(`a line is over ${MAX_LINE_LENGTH} characters long`);
    yield lines.map(parseLine);
  }
  if (rest !== "") yield [undefined];
}
