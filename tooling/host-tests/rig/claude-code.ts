import { join } from "node:path";
import type { Driver } from "./driver.ts";
import { put } from "./sandbox.ts";

const API_KEY = "scripted-model";
const PERMISSIONS = ["--permission-mode", "manual", "--allowedTools", "Bash,Write,Edit,Agent"];

export const claudeCode: Driver = {
  name: "claude-code",
  setUp({ env, home, project, model }) {
    Object.assign(env, {
      ANTHROPIC_BASE_URL: model.url,
      ANTHROPIC_API_KEY: API_KEY,
      CLAUDE_CODE_TMPDIR: env.TMPDIR,
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
    });
    const answeredDialogs = {
      hasCompletedOnboarding: true,
      customApiKeyResponses: { approved: [API_KEY] },
      projects: { [project]: { hasTrustDialogAccepted: true } },
    };
    put(join(home, ".claude.json"), JSON.stringify(answeredDialogs, null, 2));
  },
  // Claude Code runs the hooks of a trusted folder without asking.
  trustHooks: () => Promise.resolve(),
  headless: (prompt) => ["claude", "--print", prompt, ...PERMISSIONS],
  interactive: (prompt) => ["claude", prompt, ...PERMISSIONS],
  shell: (command) => ({ call: "Bash", input: { command, description: "A harmless step" } }),
  read: (file) => ({ call: "Read", input: { file_path: file } }),
  edit: (file, line, replacement) => ({
    call: "Edit",
    input: { file_path: file, old_string: line, new_string: replacement },
  }),
  delegate: (prompt) => ({ call: "Agent", input: { description: "A side task", prompt } }),
  shellIn: (folder, command) => [claudeCode.shell(`cd "${folder}"`), claudeCode.shell(command)],
};
