import { spawn } from "node:child_process";
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Driver } from "./driver.ts";
import { put, type Sandbox } from "./sandbox.ts";

// Codex's sandbox keeps `.git` read-only, so it would stop a push whatever Belay said.
const PERMISSIONS = ["--sandbox", "danger-full-access"];

interface ListedHook {
  key: string;
  currentHash: string;
}

export const codex: Driver = {
  name: "codex",
  setUp({ env, home, project, model }) {
    env.SCRIPTED_API_KEY = "scripted-model";
    put(
      userConfig(home),
      `model = "gpt-5.5"
model_provider = "scripted"
check_for_update_on_startup = false
# The scripted model calls a tool at once, so Codex must wait for its server.
mcp_optional_startup_grace_ms = 30000
analytics.enabled = false
notice.model_migrations."gpt-5.5" = "gpt-6-sol"

[model_providers.scripted]
name = "scripted"
base_url = "${model.url}/v1"
env_key = "SCRIPTED_API_KEY"
wire_api = "responses"

[projects.${JSON.stringify(project)}]
trust_level = "trusted"
`,
    );
  },
  /** Writes what Codex's `/hooks` screen writes. */
  async trustHooks(sandbox) {
    for (const { key, currentHash } of await listHooks(sandbox)) {
      const entry = `\n[hooks.state.${JSON.stringify(key)}]\ntrusted_hash = "${currentHash}"\n`;
      appendFileSync(userConfig(sandbox.home), entry);
    }
  },
  headless: (prompt) => ["codex", "exec", ...PERMISSIONS, prompt],
  interactive: (prompt) => ["codex", ...PERMISSIONS, prompt],
  shell: (cmd) => ({ call: "exec_command", input: { cmd } }),
  read: (file) => codex.shell(`cat "${file}"`),
  edit: (file, line, replacement) => ({
    call: "apply_patch",
    text: `*** Begin Patch\n*** Update File: ${file}\n@@\n-${line}\n+${replacement}\n*** End Patch\n`,
  }),
  delegate: (message) => ({ call: "spawn_agent", namespace: "multi_agent_v1", input: { message } }),
  shellIn: (workdir, cmd) => [{ call: "exec_command", input: { cmd, workdir } }],
};

function userConfig(home: string): string {
  return join(home, ".codex", "config.toml");
}

async function listHooks({ project, env }: Sandbox): Promise<ListedHook[]> {
  const server = spawn("codex", ["app-server"], { cwd: project, env, stdio: ["pipe", "pipe", "ignore"] });
  const send = (message: object): boolean => server.stdin.write(`${JSON.stringify(message)}\n`);
  let hooks: ListedHook[] = [];
  send({ id: "hello", method: "initialize", params: { clientInfo: { name: "host-tests", version: "0" } } });
  for await (const line of createInterface(server.stdout)) {
    const { id, result } = JSON.parse(line);
    if (id === "hello") send({ id: "list", method: "hooks/list", params: { cwds: [project] } });
    if (id === "list") {
      hooks = result.data[0].hooks;
      server.stdin.end();
    }
  }
  return hooks;
}
