import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { expect, it, onTestFinished } from "vitest";
import { BELAY, runProgram, ScratchProject, scratchFolder } from "#testing";

const storeOf = async (project) => (await project.operator("status")).json.store;

const BREAKAGES = {
  async locked(project) {
    const holder = new Sqlite(await storeOf(project));
    holder.exec("begin immediate");
    onTestFinished(() => void holder.close());
  },
  corrupt: async (project) => writeFileSync(await storeOf(project), "not a database".repeat(100)),
  async missing(project) {
    const store = await storeOf(project);
    renameSync(store, `${store}.away`);
  },
};

it("keeps a protected file unread while the store is locked", async () => {
  const project = await new ScratchProject({ ".belay/policy.yaml": "protected: [vault.key]\n" }).init();
  await BREAKAGES.locked(project);

  expect(await project.session().ask("Read", { file_path: "vault.key" })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("(protected"),
  });
});

it.each(Object.keys(BREAKAGES))(
  "R13, R21: with a %s store, prompts and reading go on, and acting is denied",
  async (breakage) => {
    const project = await new ScratchProject().init();
    const session = project.session();
    await BREAKAGES[breakage](project);

    const prompts = [];
    for (let n = 0; n < 10; n++) prompts.push(await session.send("UserPromptSubmit", { prompt: "Go on" }));
    const warnings = prompts.flatMap(({ json }) => json?.systemMessage ?? []);

    expect(prompts.map(({ status, json }) => [status, json?.decision])).toEqual(Array(10).fill([0, undefined]));
    expect(warnings).toHaveLength(1);
    expect((await session.ask("Read", { file_path: "README.md" })).status).toBe(0);
    expect(await session.ask("Bash", { command: "make" })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("belay.db"),
    });

    const pasted = await runProgram(["sh", "-c", warnings[0].split("run: ").at(-1)], {
      cwd: project.root,
      env: project.env,
    });
    expect(pasted).toMatchObject({ status: 1, stdout: expect.stringMatching(/problem +store/) });
  },
);

it("goes on in a pause though the store is broken, and still holds a push", async () => {
  const project = await new ScratchProject().init();
  await BREAKAGES.corrupt(project);

  expect((await project.operator("pause", "1h")).json.logged).toBe(false);
  expect((await project.session().ask("Bash", { command: "make" })).status).toBe(0);
  expect((await project.session().ask("Bash", { command: "git push" })).status).toBe(2);
});

it("R21: denies acting calls under a broken policy, and names its line", async () => {
  const project = await new ScratchProject().init();
  const session = project.session();
  writeFileSync(join(project.root, ".belay/policy.yaml"), "headless: stall\nvouched: [make\n");

  expect(await session.ask("Bash", { command: "make" })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/policy\.yaml.*line \d/),
  });
  expect((await session.ask("Read", { file_path: "README.md" })).status).toBe(0);
  expect((await session.send("UserPromptSubmit", { prompt: "Go on" })).status).toBe(0);
});

it("R21: denies a call whose payload is cut off", async () => {
  const project = await new ScratchProject().init();
  const stdin = '{"session_id":"s","hook_event_name":"PreToolUse","tool_name":"Bash","tool_input":{"comm';

  expect(await project.run(["hook", "codex"], { stdin })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/\w/),
  });
});

it("denies a call when the deadline passes, whether for its payload or for its decision", async () => {
  const project = await new ScratchProject().init();
  const hook = spawn(process.execPath, [BELAY, "hook", "codex"], { cwd: project.root, env: project.env });
  hook.stdin.write('{"hook_event_name":"PreToolUse",');
  const slowGit = scratchFolder();
  writeFileSync(join(slowGit, "git"), "#!/bin/sh\nexec sleep 15\n", { mode: 0o755 });
  const push = { tool_name: "Bash", tool_input: { command: "git push" }, tool_use_id: "1" };
  const [exit, late] = await Promise.all([
    once(hook, "exit"),
    project.session().send("PreToolUse", push, { PATH: `${slowGit}:${project.env.PATH}` }),
  ]);

  expect(exit).toEqual([2, null]);
  expect(late).toMatchObject({ status: 2, stderr: expect.stringContaining("over 8 seconds") });
});

it("R21: doctor sees the canary denied, says when hooks fired, and reports a moved launcher", async () => {
  const project = await new ScratchProject().init("--host", "claude-code");
  await project.session().start();
  const finding = (report, event) => report.json.checks.find(({ name }) => name.endsWith(event));
  const healthy = await project.operator("doctor");

  expect(healthy.status).toBe(0);
  expect(finding(healthy, "sessionStart")).toMatchObject({ status: "ok", lastFired: expect.any(String) });
  expect(finding(healthy, "beforeTool")).toMatchObject({
    status: "unknown",
    detail: expect.stringContaining("denies the canary"),
  });

  const launcher = join(project.env.BELAY_HOME, "bin/belay");
  writeFileSync(launcher, readFileSync(launcher, "utf8").replace(/^case.*$/m, ""));
  expect(finding(await project.operator("doctor"), "beforeTool").detail).toContain("can see the operator token");

  renameSync(launcher, `${launcher}.moved`);
  const broken = await project.operator("doctor");
  expect(broken.status).toBe(1);
  expect(finding(broken, "beforeTool").status).toBe("problem");
});

it("answers bad usage and bad input with status 2 and one JSON document", async () => {
  const project = await new ScratchProject().init();

  for (const args of [
    ["frobnicate"],
    ["record", " "],
    ["recall", "x", "--limit", "many"],
    ["wrap", "save", "none.json"],
    ["approve", "nothing"],
  ]) {
    expect(await project.operator(...args)).toMatchObject({
      status: 2,
      json: { error: { code: expect.any(String), message: expect.any(String) } },
    });
  }
});
