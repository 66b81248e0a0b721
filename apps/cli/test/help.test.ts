import { expect, it } from "vitest";
import { ScratchProject } from "#testing";

it("lists every command under a heading that says what it is for, with the main job first", async () => {
  const { stdout } = await new ScratchProject().run(["--help"]);

  expect(stdout).not.toContain("Commands:");
  expect(stdout).toMatch(/display help for command\n\nSet up a project:\n {2}init /);
});
