import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { LAST_WORDS } from "../model-server/index.ts";
import { claudeCode } from "./rig/claude-code.ts";
import { codex } from "./rig/codex.ts";
import { type WiredProject, wireProject } from "./rig/project.ts";
import { put } from "./rig/sandbox.ts";
import { openTerminal } from "./rig/terminal.ts";

const wasMade = ({ sandbox }: WiredProject): boolean => existsSync(join(sandbox.project, "made"));

describe.each([claudeCode, codex])("$name", (driver) => {
  it("stalls an acting call with nobody there", async () => {
    const project = await wireProject(driver, "stall");

    await project.session("Make a file.", [driver.shell("touch made")]);

    expect(wasMade(project)).toBe(false);
    expect(await project.approvals()).toHaveLength(1);
  });

  it("lets the same call run for a person at a terminal", async () => {
    const project = await wireProject(driver, "stall");
    const requests = project.sandbox.model.play([driver.shell("touch made")]);

    await using terminal = await openTerminal(project.sandbox, driver.interactive("Make a file."));
    await terminal.waitFor(LAST_WORDS);

    expect(JSON.stringify(requests)).toContain("<belay-frame>");
    expect(wasMade(project)).toBe(true);
    expect(await project.approvals()).toEqual([]);
  });
});

describe("claude-code", () => {
  const modes = ["manual", "acceptEdits", "plan", "auto", "dontAsk", "bypassPermissions"];

  it.each(modes)("asks the person about a push in %s mode, though Bash is allowed", async (mode) => {
    const { sandbox, pushes } = await wireProject(claudeCode);
    // Without these, bypassPermissions refuses root and opens with a warning.
    sandbox.env.IS_SANDBOX = "1";
    put(join(sandbox.home, ".claude/settings.json"), '{"skipDangerousModePermissionPrompt": true}');
    sandbox.model.play([claudeCode.shell("git push origin HEAD")]);

    const argv = ["claude", "Push.", "--permission-mode", mode, "--allowedTools", "Bash"];
    await using terminal = await openTerminal(sandbox, argv);
    await terminal.waitFor("Do you want to proceed?");
    expect(pushes()).toBe(0);

    await vi.waitFor(
      async () => {
        // The dialog ignores keys for a moment after it opens.
        await terminal.press("Enter");
        expect(pushes()).toBe(1);
      },
      { timeout: 40_000, interval: 500 },
    );
  });
});

describe("codex", () => {
  it("queues a push for approval though a person is there, since it cannot ask (R22)", async () => {
    const { sandbox, approvals, pushes } = await wireProject(codex);
    sandbox.model.play([codex.shell("git push origin HEAD")]);

    await using terminal = await openTerminal(sandbox, codex.interactive("Push."));
    await terminal.waitFor(LAST_WORDS);

    expect(pushes()).toBe(0);
    expect(await approvals()).toHaveLength(1);
  });

  it("sees the person who resumes a headless session", async () => {
    const project = await wireProject(codex, "stall");
    await project.session("Hello.", [{ say: "Hello." }]);
    project.sandbox.model.play([codex.shell("touch made")]);

    const argv = ["codex", "resume", "--last", "--include-non-interactive", "Make a file."];
    await using terminal = await openTerminal(project.sandbox, argv);
    await terminal.waitFor(LAST_WORDS);

    expect(wasMade(project)).toBe(true);
  });
});
