import { join } from "node:path";
import { expect, it } from "vitest";
import { scratchFolder, writeFiles } from "#testing";
import { findImports } from "./find-imports.ts";

it("finds what other tools have left for a project", async () => {
  const [root, HOME] = [scratchFolder(), scratchFolder()];
  writeFiles(root, { ".levain/memory.db": "", "NOTES.md": "", "README.md": "" });
  writeFiles(HOME, { "project/memory/MEMORY.md": "" });
  const transcript = join(HOME, "project/a.jsonl");
  const hosts = [{ name: "claude-code", findTranscripts: async () => [transcript] }];

  expect(await findImports(root, { env: { HOME }, hosts })).toEqual([
    { from: "anneal", paths: [join(root, ".levain/memory.db")] },
    { from: "markdown", paths: [join(root, "NOTES.md"), join(HOME, "project/memory")] },
    { from: "claude-code", paths: [transcript] },
  ]);
});
