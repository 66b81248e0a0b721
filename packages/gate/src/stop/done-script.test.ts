import { expect, it } from "vitest";
import { scratchFolder, writeFiles } from "#testing";
import { doneScriptDigest } from "./done-script.ts";

const FILES = {
  "package.json": JSON.stringify({ scripts: { test: "make test" } }),
  Makefile: "test: build\n\tpytest\n\ndocs:\n\tmkdocs build\n",
  "ci/check.sh": "pytest\n",
};

function isChangedBy(done, changes) {
  const root = scratchFolder();
  writeFiles(root, FILES);
  const before = doneScriptDigest(done, root);
  writeFiles(root, changes);
  return doneScriptDigest(done, root) !== before;
}

it.each(["make test", "npm test"])("R26: `%s` stands for its make recipe, and for no other", (done) => {
  expect(isChangedBy(done, { Makefile: FILES.Makefile.replace("pytest", "true") })).toBe(true);
  expect(isChangedBy(done, { Makefile: FILES.Makefile.replace("mkdocs", "true") })).toBe(false);
});

it.each(["bash ci/check.sh", "cd ci && ./check.sh"])("R26: `%s` stands for its file, and for no other", (done) => {
  expect(isChangedBy(done, { "ci/check.sh": "true\n" })).toBe(true);
  expect(isChangedBy(done, { "ci/other.sh": "true\n" })).toBe(false);
});
