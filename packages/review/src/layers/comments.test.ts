import { expect, it } from "vitest";
import { addedFiles } from "../change/change.ts";
import { riskyComments } from "./comments.ts";

it.each([
  ["a.ts", "retry(); // Gives up at 3 tries.", ["states-number"]],
  ["a.py", "# Matches the list in config.yaml", ["cites-file"]],
  ["a.go", "/*\n Must run before the flush.\n*/", ["asserts-order"]],
  ["a.py", 'def f():\n    """Waits 30s, and then fails."""', ["states-number", "asserts-order"]],
  ["a.sql", "-- Two rows at most", ["states-number"]],
  ["a.ts", 'const url = "http://x/3"; const text = `// 3 before`;', []],
  ["a.ts", "// a.ts reads UTF-8 as in RFC 3629, see https://example.com/3 and #12", []],
  ["a.ts", "// Copyright 2026", []],
  ["a.md", "# 3 steps before you start", []],
])("finds in %s, %j: %j", (path, content, rules) => {
  const advice = addedFiles({ [path]: content }).files.flatMap(riskyComments);

  expect(advice.map(({ rule }) => rule)).toEqual(rules);
});
