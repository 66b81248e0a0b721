import { truncateSync } from "node:fs";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { META, ScratchGraph, sqlite, writeFiles } from "#testing";
import { draftMapping } from "../index.ts";

const mapping = { source: "crm", type: "Person", key: "id", fields: { name: "name", born: "date", spend: "number" } };
const CLEAN = "id,name,born,spend\n1,Zoë Müller,1990-03-04,1234.5\n2,René Côté,1985-12-25,7\n";
const RECORDS = [
  { id: 1, name: "Zoë Müller", born: "1990-03-04", spend: 1234.5 },
  { id: 2, name: "René Côté", born: "1985-12-25", spend: 7 },
];

async function read(file, content, extra = {}) {
  const graph = await ScratchGraph.on(sqlite);
  const { outcomes } = await graph.ingest({ [file]: content }, { mapping: { ...mapping, ...extra } });
  return { graph, outcomes, facts: (await graph.everything()).map(({ properties }) => properties) };
}

function docx(body) {
  const document = `<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body>${body}</w:body></w:document>`;
  return zipSync({ "word/document.xml": strToU8(document) });
}

function pdf(content) {
  const page = "/Type/Page/Parent 2 0 R/MediaBox[0 0 600 200]/Contents 4 0 R";
  const font = "/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>";
  const objects = [
    "<</Type/Catalog/Pages 2 0 R>>",
    "<</Type/Pages/Kids[3 0 R]/Count 1>>",
    `<<${page}${font}>>`,
    `<</Length ${content.length}>>stream\n${content}\nendstream`,
  ];
  return `%PDF-1.4\n${objects.map((object, at) => `${at + 1} 0 obj\n${object}\nendobj\n`).join("")}trailer\n<</Root 1 0 R>>`;
}

describe("a table", () => {
  it.each([
    ["semicolons and decimal commas", "a.csv", CLEAN.replaceAll(",", ";").replace("1234.5", "1.234,50")],
    ["tabs", "a.tsv", CLEAN.replaceAll(",", "\t")],
    ["a byte-order mark and CRLF", "a.csv", `\ufeff${CLEAN.replaceAll("\n", "\r\n")}`],
    ["Windows-1252", "a.csv", Buffer.from(CLEAN, "latin1")],
    ["UTF-16", "a.csv", Buffer.from(`\ufeff${CLEAN}`, "utf16le")],
    ["another header case", "a.csv", CLEAN.replace("id,name,born", "ID, Name ,BORN")],
    ["a title and empty rows", "a.csv", `Customers, all regions\n\n${CLEAN.replace("\n2", "\n,,,\n\n2")}`],
    ["the day first", "a.csv", CLEAN.replace("1990-03-04", "04/03/1990").replace("1985-12-25", "25/12/1985")],
    ["the month first", "a.csv", CLEAN.replace("1990-03-04", "3/4/1990 0:00").replace("1985-12-25", "12/25/1985")],
    ["months by name", "a.csv", CLEAN.replace("1990-03-04", "4 March 1990").replace("1985-12-25", '"Dec 25, 1985"')],
    ["serial dates", "a.csv", CLEAN.replace("1990-03-04", "32936").replace("1985-12-25", "31406")],
    ["keys with a point", "a.csv", CLEAN.replace("\n1,", "\n1.0,").replace("\n2,", "\n2.0,")],
    ["a total and a footnote", "a.csv", `${CLEAN}Total,,,1241.5\nExported by Sales,,,\n`],
    ["JSON in a wrapper", "a.json", JSON.stringify({ count: 2, results: RECORDS })],
    ["JSON Lines", "a.jsonl", RECORDS.map((record) => JSON.stringify(record)).join("\n\n")],
  ])("with %s gives the same graph as a clean one", async (_, file, content) => {
    const { facts } = await read("clean.csv", CLEAN);

    expect(facts.flat()).toHaveLength(6);
    expect((await read(file, content)).facts).toEqual(facts);
  });

  it.each([
    ["04/03/1990", "7", /"04\/03\/1990" in column "born" is ambiguous/],
    ["25/12/85", "7", /no century/],
    ["1990-03-04", '"1,234"', /"1,234" in column "spend" is ambiguous/],
  ])("with %s and %s names the ambiguity", async (born, spend, reason) => {
    const { outcomes, facts } = await read("a.csv", `id,name,born,spend\n1,Ada,${born},${spend}\n`);

    expect(outcomes).toMatchObject([{ status: "rejected", reason: expect.stringMatching(reason) }]);
    expect(facts).toEqual([]);
  });

  it("takes the order of dates from the mapping", async () => {
    const { facts } = await read("a.csv", "id,name,born,spend\n1,Ada,04/03/1990,7\n", { dateOrder: "mdy" });

    expect(facts[0]).toContainEqual(expect.objectContaining({ value: "1990-04-03" }));
  });

  it("names each row that it leaves out, and admits the rest", async () => {
    const { graph, outcomes } = await read("a.csv", `${CLEAN},Nobody,,\n1,Other,,\n3,A,B,4,5\n`);

    expect(await graph.groups()).toEqual(["1", "2"]);
    expect(outcomes.slice(1).map(({ reason }) => reason)).toEqual([
      'row 4: its key, "id", is empty',
      "row 5: an earlier one has the same key and other values",
      "row 6: it has more cells than the header",
    ]);
  });

  it("keeps every digit of a long JSON identifier", async () => {
    const { graph } = await read("a.json", '[{"id": 12345678901234567891, "name": "Ada"}]');

    expect(await graph.groups()).toEqual(["12345678901234567891"]);
  });

  it("gets a mapping drafted, from under its title", async () => {
    const graph = await ScratchGraph.on(sqlite);
    writeFiles(graph.root, {
      "staff.csv": "Staff list\nNo;First Name;Surname;Contact;DOB\n7;Ada;Quill;a@b.example;1.2.1990\n",
    });

    expect(await draftMapping(join(graph.root, "staff.csv"))).toMatchObject({
      source: "staff",
      type: "Person",
      key: "No",
      fields: { "First Name": "givenName", Surname: "familyName", Contact: "email", DOB: "date" },
    });
  });
});

describe("a document", () => {
  it.each([
    ["a.md", "---\nowner: Ada\n---\n<!-- kiln draft -->\nFire the *kiln* slowly.\n", "line 5"],
    ["a.txt", "Notes\r\n\r\nFire the kiln\r\nslowly.", "line 3"],
    ["a.html", "<script>kiln()</script><nav>kiln</nav><p>Fire the <b>kiln</b>&nbsp;slowly.", "paragraph 1"],
    ["a.docx", docx("<w:p><w:r><w:t>Fire the kiln slowly.</w:t></w:r></w:p>"), "paragraph 1"],
    ["a.pdf", pdf("BT /F 12 Tf 20 100 Td (Fire the kiln slowly.) Tj ET"), "page 1"],
  ])("in %s gives its text and its place", async (file, content, place) => {
    const graph = await ScratchGraph.on(sqlite);
    const { outcomes } = await graph.ingest({ [file]: content });

    expect(await graph.search("kiln")).toEqual(["Fire the kiln slowly."]);
    expect((await graph.show(outcomes[0].id)).edges.at(-1).provenance).toMatchObject({ origin: file, place });
  });

  it.each([
    ["scan.pdf", pdf("0 0 600 200 re f"), /looks scanned/],
    ["noise.txt", "kiln \u0001\u0002\ue000\ue001 ".repeat(20), /garbled/],
  ])("such as %s is queued for a person, and none of it is served", async (file, content, reason) => {
    const graph = await ScratchGraph.on(sqlite);

    expect((await graph.ingest({ [file]: content })).outcomes).toMatchObject([
      { status: "queued", reason: expect.stringMatching(reason) },
    ]);
    expect(await graph.search("kiln")).toEqual([]);
  });
});

it("names each bad file of a folder, and admits the others", async () => {
  const graph = await ScratchGraph.on(sqlite);
  const bomb = zipSync({ "word/document.xml": new Uint8Array(10) }, { level: 0 });
  // The table of contents claims that it unpacks to two gigabytes.
  Buffer.from(bomb.buffer).writeUInt32LE(2e9, Buffer.from(bomb).indexOf("PK\x01\x02") + 24);
  const files = { "bomb.docx": bomb, "broken.pdf": "not a PDF", "good.md": "Kilns.", "huge.txt": "", "old.zip": "" };
  writeFiles(graph.root, { ...files, "_meta.yaml": JSON.stringify(META) });
  truncateSync(join(graph.root, "huge.txt"), 1e9);
  const { outcomes } = await graph.ingest({}, { path: "." });

  expect(outcomes.map(({ origin, code, status }) => `${origin} ${code ?? status}`)).toEqual([
    "bomb.docx too-large",
    "broken.pdf unreadable",
    "good.md admitted",
    "huge.txt too-large",
    "old.zip unsupported",
  ]);
});
