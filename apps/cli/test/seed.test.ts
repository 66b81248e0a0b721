import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { git, ScratchProject, scratchFolder, writeFiles } from "#testing";

const DEPLOY = `\uFEFF---\r\ndescription: How we ship\r\nwhen: deploy, roll back\r\npaths: infra/\r\n---\r\nDrain the queue first.\r\n`;

it("keeps the interview's facts out of the repository, and writes no personality", async () => {
  const folder = scratchFolder();
  writeFiles(folder, { "a.yaml": "name: Zoë\npeople: [Ada, Bo]\npersonality: witty\nstaging: password=hunter22\n" });
  const project = await new ScratchProject().init("--answers", join(folder, "a.yaml"));

  const frame = await project.session().start();

  expect(frame).toContain("- name: Zoë\n- people: Ada; Bo");
  expect(frame).toContain(".belay/seed/remembering.md");
  expect(frame).not.toMatch(/witty|hunter22/);
  expect(() => git(project.root, "grep", "--untracked", "Zoë")).toThrow();
  const asAgent = await project.run(["init", "--yes", "--json", "--answers", join(folder, "a.yaml")]);
  expect(asAgent.json.error.code).toBe("operator-only");
});

it("gives an accepted guide as one line, and in full once a prompt or a path matches", async () => {
  const project = await new ScratchProject().init();
  const [session, other] = [project.session(), project.session()];
  const read = (file_path) =>
    other.send("PostToolUse", { tool_name: "Read", tool_input: { file_path }, tool_use_id: "1", tool_response: "" });
  writeFiles(project.root, { ".belay/seed/ship.md": DEPLOY });
  expect(await session.prompt("We are deploying today")).not.toContain("Drain");

  await project.operator("policy", "accept");

  const frame = await session.start();
  expect(frame).toContain("- .belay/seed/ship.md: How we ship");
  expect(frame).not.toContain("Drain");
  expect(await session.prompt("Fix the cart")).not.toContain("Drain");
  expect(await session.prompt("We are deploying today")).toContain("Drain the queue first.");
  expect(await session.prompt("Deploy it")).not.toContain("Drain");
  await session.start("compact");
  expect(await session.prompt("Deploy it")).toContain("Drain");
  expect((await read(join(project.root, "src/a.ts"))).stdout).not.toContain("Drain");
  expect((await read(join(project.root, "infra/db/main.tf"))).stdout).toContain("Drain");
});

it("retires a deleted guide only when that is accepted, and keeps the gate open beside a broken one", async () => {
  const project = await new ScratchProject().init();
  const session = project.session();
  rmSync(join(project.root, ".belay/seed/wrapping.md"));
  writeFiles(project.root, { ".belay/seed/broken.md": "---\nwhen: [a\n---\nText" });

  expect((await session.ask("Bash", { command: "touch a" })).status).toBe(0);
  expect((await project.operator("policy", "accept")).json.error.message).toContain("broken.md");
  expect(await session.start()).toContain("wrapping.md");

  rmSync(join(project.root, ".belay/seed/broken.md"));
  await project.operator("policy", "accept");
  expect(await session.start()).not.toContain("wrapping.md");
});
