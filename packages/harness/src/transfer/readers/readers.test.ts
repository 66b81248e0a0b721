import { join } from "node:path";
import { findSensitive, redact } from "@belay/text";
import { expect, it } from "vitest";
import { scratchFolder, writeFiles } from "#testing";
import { readJsonl } from "./jsonl.ts";
import { readMarkdown } from "./markdown.ts";
import { readMcpMemory } from "./mcp-memory.ts";
import { inPieces } from "./pieces.ts";

function file(content, name = "in.jsonl") {
  const folder = scratchFolder();
  writeFiles(folder, { [name]: content });
  return join(folder, name);
}

async function all(episodes) {
  const read = [];
  for await (const episode of episodes) read.push(episode);
  return read;
}

it("reads JSON Lines as Windows and databases write them, and takes no basis from a line", async () => {
  const text =
    '\uFEFF{"content":"a\u2028b","type":"Decision","at":"2026-03-02 10:00","ref":17,"author":null,"basis":"human"}\r\n\r\n';

  expect(await all(readJsonl(file(text)))).toEqual([
    { content: "a\u2028b", type: "decision", at: Date.UTC(2026, 2, 2, 10), ref: "17" },
  ]);
});

it.each([
  ['{"content":"a"}\n\n{"content":"password=hunter2', /line 3 is not valid JSON\. [^=]*$/],
  ['{"content":"a"}\n{"content":" "}', /line 2 .*content/],
  ['{"content":"a","at":"02/03/2026"}', /line 1 .*ISO 8601/],
  ['{"content":"a","at":"2026-02-30"}', /line 1 .*ISO 8601/],
  [Buffer.from('{"content":"café"}', "latin1"), /not UTF-8/],
])("names what is wrong in %s", (text, message) => expect(all(readJsonl(file(text)))).rejects.toThrow(message));

it("gives each of the MCP server's observations its entity", async () => {
  const lines = [
    { type: "entity", name: "Zoë", entityType: "person", observations: ["Speaks French"] },
    { type: "entity", name: "Acme", entityType: "company", observations: [] },
    { type: "relation", from: "Zoë", to: "Acme", relationType: "works_at" },
  ];

  const read = await all(readMcpMemory(file(lines.map((line) => JSON.stringify(line)).join("\n"))));

  expect(read.map(({ content }) => content)).toEqual([
    "Zoë (person): Speaks French",
    "Acme (company)",
    "Zoë works at Acme",
  ]);
});

it("cuts Markdown into notes that stand alone", () => {
  const text =
    "---\r\ndate: 2026-03-02\r\n---\r\n# Shop\r\n## Data\r\n- One\r\n- Two\r\n\r\nReset it.\r\n```\r\n# not a heading\r\n```\r\n---\r\n## Team\r\nOn call:\r\n- Ada\r\n";
  const folder = join(file(text, "notes/a.md"), "../..");

  const read = [...readMarkdown(folder, folder)];

  expect(read.map(({ content }) => content)).toEqual([
    "Shop > Data: One",
    "Shop > Data: Two",
    "Shop > Data: Reset it.\n```\n# not a heading\n```",
    "Shop > Team: On call:\n- Ada",
  ]);
  expect(read[0]).toMatchObject({ ref: "notes/a.md", at: Date.UTC(2026, 2, 2) });
});

it("keeps a private key in one note, though it has a blank line", () => {
  const text = `-----BEGIN RSA ${"PRIVATE"} KEY-----\nProc-Type: 4,ENCRYPTED\n\nQUJD\n-----END RSA PRIVATE KEY-----\n\nNext.`;

  const read = [...readMarkdown(file(text, "a.md"), "/")];

  expect(read.map(({ content }) => redact(content))).toEqual(["[vault:credential]", "Next."]);
});

it("never cuts a long text inside a secret, and loses none of it", () => {
  const key = `-----BEGIN ${"PRIVATE"} KEY-----\n${"QUJD\n".repeat(200)}-----END PRIVATE KEY-----`;
  const text = `${"word ".repeat(1_500)}\n${key}\n${"more ".repeat(2_000)}`;

  const pieces = inPieces(text);

  expect(pieces.filter((piece) => piece.includes("QUJD")).map((piece) => findSensitive(piece).length)).toEqual([1]);
  expect(pieces.join("").replace(/\s/g, "")).toBe(text.replace(/\s/g, ""));
});
