import { describe, expect, it } from "vitest";
import { resolveEntities } from "./resolve.ts";

const KINDS = {
  first: "givenName",
  last: "familyName",
  born: "date",
  email: "email",
  phone: "phone",
  street: "address",
};
const STRANGERS = [
  "Odile,Farrow,1975-03-14,odile@a.example,01632 111 845,4 Quay Street",
  "Jonah,Teasel,1998-07-23,jt@b.example,01632 908 332,18 Alder Road",
  "Priya,Oakhollow,1983-11-02,priya@c.example,01632 457 770,9 Kiln Yard",
];

const row = (line) =>
  Object.fromEntries(line.split(",").flatMap((cell, at) => (cell ? [[Object.keys(KINDS)[at], cell]] : [])));
const people = (...lines) => resolveEntities("Person", [{ kinds: KINDS, rows: [...lines, ...STRANGERS].map(row) }]);
const verdict = ({ merged, queued }) => (merged.length > 0 ? "merged" : queued.length > 0 ? "queued" : "apart");

describe("on a handful of people", () => {
  const ada = "Ada,Quillby,1990-11-21,ada@mail.example,01632 960 505,12 Mill Lane";

  it.each([
    ["an exact repeat", "merged", ada],
    ["slips in both names", "merged", "Adda,Qiullby,1990-11-21,,,12 Mill Ln"],
    ["names in each other's columns", "merged", "Quillby,Ada,1990-11-21,ada@mail.example,,"],
    ["a new family name and address", "merged", "Ada,Wren,1990-11-21,ada@mail.example,,3 High Street"],
    ["a phone with its country code", "merged", "Ada,Quillby,,,+44 1632 960505,"],
    ["only the name", "queued", "Ada,Quillby,,,,"],
    ["a namesake", "apart", "Ada,Quillby,1954-02-08,aq@other.example,01632 222 017,77 Canal Wharf"],
    ["a spouse", "apart", "Tobias,Quillby,1987-05-30,toby@mail.example,01632 960 505,12 Mill Lane"],
    ["a spouse on one mailbox", "apart", "Tobias,Quillby,1987-05-30,ada@mail.example,01632 960 505,12 Mill Lane"],
    ["a twin", "apart", "Ruth,Quillby,1990-11-21,ruth@mail.example,01632 960 505,12 Mill Lane"],
    ["a mother of the same name", "apart", "Ada,Quillby,1961-04-09,,01632 960 505,12 Mill Lane"],
    ["a cousin with a like email", "apart", "Ava,Quillby,1971-06-02,ada2@mail.example,01632 960 505,12 Mill Lane"],
    ["a colleague", "apart", "Imke,Sorlund,,,01632 960 505,12 Mill Lane"],
  ])("%s is %s", (_, expected, other) => {
    expect(verdict(people(ada, other))).toBe(expected);
  });

  it("takes no placeholder for agreement", () => {
    expect(verdict(people("Ada,,,n/a,,", "Ada,,,n/a,,"))).toBe("apart");
  });

  it("does not let one record chain two people, and queues the link", () => {
    const elder = "Ada,Quillby,1954-02-08,aq@other.example,01632 222 017,77 Canal Wharf";
    const { merged, queued } = people(ada, ada, elder, elder, "Ada,Quillby,,ada@mail.example,01632 222 017,");

    expect([merged.length, queued.length]).toEqual([3, 1]);
  });
});

it("matches a whole name with its parts, across sources", () => {
  const { merged } = resolveEntities("Person", [
    { kinds: { who: "name", dob: "date" }, rows: [{ who: "Quillby, Dr Ada", dob: "1990-11-21" }] },
    { kinds: KINDS, rows: ["Ada,Quillby,1990-11-21", ...STRANGERS].map(row) },
  ]);

  expect(merged.map(({ one, other }) => [one, other].sort())).toEqual([[0, 1]]);
});

it("counts agreement on a rare name for more than on a common one", () => {
  const word = (seed) =>
    (Math.imul(seed + 1, 2_654_435_761) >>> 0).toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[digit]);
  const crowd = Array.from(
    { length: 400 },
    (_, at) => `${at % 2 ? "John" : word(at)},${at % 4 ? word(at + 999) : "Smith"}`,
  );
  const { merged, queued } = people("John,Smith", "John,Smith", "Zofia,Brackwater", "Zofia,Brackwater", ...crowd);

  expect([...merged, ...queued].map(({ one, other }) => [one, other].sort()).filter(([one]) => one < 4)).toEqual([
    [2, 3],
  ]);
});

it("takes no strangers for one because two systems gave them the same number", () => {
  const numbered = (...names) => ({
    kinds: { no: "id", name: "name" },
    rows: names.map((name, at) => ({ no: `100${at}`, name })),
  });

  expect(
    verdict(resolveEntities("Person", [numbered("Ada Quillby", "Toby Wren"), numbered("Imke Sorlund", "Priya Oak")])),
  ).toBe("apart");
});

it("keeps two branches of a firm apart", () => {
  const rows = [
    { name: "Pellam Tiles", street: "4 Quay Street", phone: "01632 111845" },
    { name: "Pellam Tiles", street: "90 Alder Road", phone: "01632 908332" },
  ];

  expect(
    verdict(resolveEntities("Organization", [{ kinds: { name: "name", street: "address", phone: "phone" }, rows }])),
  ).toBe("apart");
});

it("joins thousands of identical rows without comparing each with each", () => {
  const rows = Array.from({ length: 3_000 }, (_, at) => row(STRANGERS[at % 3]));
  const crowd = Array.from({ length: 3_000 }, (_, at) => row(`,,,p${at * 7_919}x${at}@d${at}.example`));
  const { merged } = resolveEntities("Person", [{ kinds: KINDS, rows: [...rows, ...crowd] }]);

  expect(merged.filter(({ one }) => one < 3_000)).toHaveLength(2_997);
});

it.each([0, 1])("has nothing to say of %i records", (count) => {
  expect(resolveEntities("Person", [{ kinds: KINDS, rows: STRANGERS.slice(0, count).map(row) }])).toEqual({
    merged: [],
    queued: [],
  });
});
