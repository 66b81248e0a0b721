import { appendFileSync, existsSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { runProgram, scratchRepository } from "#testing";
import { NODES, ScratchMachine, tarball } from "./machine.ts";
import { copyOfCheckout, PACKAGES } from "./workspace.ts";

const cli = PACKAGES.find(({ name }) => name === "@belay/cli");

/** Runs the hook as Claude Code would, by the command in the project's settings. */
function askHook(machine, cwd, tool, input) {
  const settings = JSON.parse(readFileSync(join(cwd, ".claude/settings.local.json"), "utf8"));
  const [hook] = settings.hooks.PreToolUse[0].hooks;
  const call = { tool_name: tool, tool_input: input, tool_use_id: tool };
  const stdin = JSON.stringify({ hook_event_name: "PreToolUse", session_id: "s1", cwd, ...call });
  return runProgram(["sh", "-c", hook.command], { cwd, stdin, env: { ...machine.env, CLAUDE_PROJECT_DIR: cwd } });
}

async function expectBelayToWork(machine) {
  const cwd = scratchRepository();
  expect(await machine.run(["belay", "--version"])).toBe(`${cli.version}\n`);
  expect(await machine.run(["belay", "init", "--yes", "--host", "claude-code"], { cwd })).toContain("Belay is set up");
  expect(await askHook(machine, cwd, "Read", { file_path: "README.md" })).toMatchObject({ status: 0, stderr: "" });
  expect(await askHook(machine, cwd, "Bash", { command: "git push" })).toMatchObject({ status: 2 });
  expect(await machine.run(["belay", "inbox"], { cwd })).toContain("git push");
  expect(await machine.run(["belay", "tour"])).toContain("audit verify");
}

describe.each(NODES)("on Node %s", (version, node) => {
  it("the command works from its tarball alone, with a Node of its own only where it needs one", async () => {
    const machine = new ScratchMachine(node);
    await machine.run(["npm", "install", "--global", tarball(cli)]);

    await expectBelayToWork(machine);
    const ownNode = join(machine.prefix, "lib/node_modules/@belay/cli/dist/node_modules/node");
    expect(existsSync(ownNode)).toBe(version.startsWith("v20."));
    expect(await machine.run(["node", "--version"])).toBe(`${version}\n`);
  });

  it("the command works from a git URL, once the repository is gone", async () => {
    const machine = new ScratchMachine(node);
    const repository = copyOfCheckout();
    await machine.run(["npm", "install", "--global", `git+file://${repository}`]);
    rmSync(repository, { recursive: true });

    await expectBelayToWork(machine);
  });
});

it("npm start builds a fresh clone, and builds again only after a change", async () => {
  const machine = new ScratchMachine(NODES[0][1]);
  const cwd = copyOfCheckout();
  const help = () => machine.run(["npm", "start", "--", "--help"], { cwd });
  const builtAt = () => statSync(join(cwd, "apps/cli/dist/belay.js")).mtimeMs;

  await help();
  const first = builtAt();
  expect(await help()).toContain("Usage: belay");
  expect(builtAt()).toBe(first);

  appendFileSync(join(cwd, "packages/contracts/src/verdict.ts"), "// Changed.\n");
  await help();
  expect(builtAt()).toBeGreaterThan(first);
});
