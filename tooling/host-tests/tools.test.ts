import { expect, it } from "vitest";
import { toolTier } from "../../packages/gate/src/tools.ts";
import { LAST_WORDS, type RequestBody } from "../model-server/index.ts";
import { claudeCode } from "./rig/claude-code.ts";
import { codex } from "./rig/codex.ts";
import { wireProject } from "./rig/project.ts";
import { openTerminal } from "./rig/terminal.ts";

/** The tools that are rightly in the tier of an unknown one. A host's new tool fails this test until it is classed. */
const ACTING = {
  "claude-code": `Bash Monitor Workflow ScheduleWakeup CronCreate CronDelete EnterWorktree ExitWorktree SendMessage
    TaskStop WebFetch DeferredToolPlaceholder`,
  // Hooks see `exec_command` as Bash, and never see `write_stdin`.
  codex: "exec_command write_stdin",
};

/** The tools that a request offers, with those that Claude Code only names until the model asks for them. */
function toolsOf(request: RequestBody = {}): string[] {
  const offered = (request.tools as { name?: string; type: string }[]).map(({ name, type }) => name ?? type);
  const [, deferred = ""] = /before calling them:\\n(.*?)\\n\\n/.exec(JSON.stringify(request)) ?? [];
  return [...offered, ...deferred.split("\\n").flatMap((line) => /^\w+/.exec(line) ?? [])];
}

it.each([
  { driver: claudeCode, acting: ACTING["claude-code"] },
  { driver: codex, acting: ACTING.codex },
])("has classed each tool that $driver.name offers its model", async ({ driver, acting }) => {
  const { sandbox } = await wireProject(driver);
  const requests = sandbox.model.play([]);
  await using terminal = await openTerminal(sandbox, driver.interactive("Hello."));
  await terminal.waitFor(LAST_WORDS);

  const unknown = toolsOf(requests[0]).filter((tool) => toolTier(tool, {}) === "WRITE_DANGEROUS");

  expect(unknown.sort()).toEqual(acting.split(/\s+/).sort());
});
