import iconv from "iconv-lite";
import { describe, expect, it } from "vitest";
import { decode } from "./files.ts";

const ENGLISH = "We deploy on Tuesdays and never on the day before a holiday, because nobody is in the office. ";

describe.each([
  ["utf8", false],
  ["utf8", true],
  ["utf16le", true],
  ["utf16be", true],
  ["win1252", false],
])("text saved as %s (byte-order mark: %s)", (encoding, addBOM) => {
  it.each([
    ["nothing", ""],
    ["one short name", "id,name\n1,Zoë\n"],
    ["a few names", "José;Peña;Sørlund;Müller"],
    ["English with one dash", `${ENGLISH}a — b`],
    ["one accent after a megabyte", `${ENGLISH.repeat(11_000)}café`],
  ])("is read back when it holds %s", (_, text) => {
    expect(decode(iconv.encode(text, encoding, { addBOM })) === text).toBe(true);
  });
});
