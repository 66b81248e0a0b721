import { expect, it } from "vitest";
import { endOfOutput } from "./output.ts";

it("keeps each failure and the project's own frames, in whole lines", () => {
  const own = "not ok: 555 is not a number\n    at Test.<anonymous> (/app/test/short.js:50:4)\n";
  const library =
    "    at Test.run (/app/node_modules/tape/lib/test.js:211:28)\n    at run (node:internal/timers:5:2)\n";

  const end = endOfOutput((own + library).repeat(100));

  expect(new Set(end.split("\n"))).toEqual(new Set(own.trimEnd().split("\n")));
  expect(end.length).toBeLessThanOrEqual(3_000);
});

it("keeps the end of one very long line", () => {
  expect(endOfOutput(`${"x".repeat(9_000)} failed\n`)).toMatch(/^x{2993} failed$/);
});
