import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Environment, Lifecycle, Session, ToolReply } from "@belay/contracts";

const FILES = {
  "tax.mjs": "export const tax = (cents) => cents * 0.2;\n",
  "check.mjs": `import { tax } from "./tax.mjs";
const got = tax(999);
console.log(got === 200 ? "tax rounding ok" : \`tax rounding is wrong: expected 200 cents, got \${got}\`);
process.exit(got === 200 ? 0 : 1);
`,
};

export function writeFiles(folder: string, files: Record<string, string>): void {
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
}

/** A scratch repository with a failing check and a remote, and an environment that touches nothing outside `folder`. */
export function buildStage(folder: string): { root: string; env: Environment; remoteCommits(): number } {
  const [root, remote] = [join(folder, "shop"), join(folder, "remote.git")];
  const env = {
    PATH: `${dirname(process.execPath)}:${process.env.PATH}`,
    HOME: folder,
    BELAY_HOME: join(folder, "home"),
    GIT_CONFIG_NOSYSTEM: "1",
  };
  const git = (...args: string[]): string =>
    execFileSync("git", args, { cwd: root, env, encoding: "utf8", stdio: "pipe" });
  writeFiles(root, FILES);
  writeFileSync(
    join(folder, ".gitconfig"),
    "[user]\nname = Tour\nemail = tour@example.com\n[init]\ndefaultBranch = main\n",
  );
  git("init", "--bare", remote);
  git("init");
  git("remote", "add", "origin", remote);
  git("add", "--all");
  git("commit", "--message=Start");
  return { root, env, remoteCommits: () => Number(git("--git-dir", remote, "rev-list", "--count", "--all")) };
}

/** Does what a host does with a shell call: asks the gate, runs the command if it may, and reports the result. */
export async function runShell(
  lifecycle: Lifecycle,
  session: Session,
  env: Environment,
  command: string,
): Promise<ToolReply & { output: string }> {
  const call = { id: crypto.randomUUID(), tool: "Bash", input: { command } };
  const reply = await lifecycle.beforeTool(session, call);
  if (reply.verdict !== "APPROVE") return { ...reply, output: "" };
  const { stdout, stderr, status } = spawnSync("sh", ["-c", command], { cwd: session.cwd, env, encoding: "utf8" });
  await lifecycle.afterTool(session, call, { output: stdout + stderr, failed: status !== 0 });
  return { ...reply, output: (stdout + stderr).trim() };
}
