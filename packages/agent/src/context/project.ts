import { existsSync } from "node:fs";
import { join } from "node:path";
import { visible } from "@belay/text";
import { readText, type Workspace } from "../workspace.ts";
import type { Collector } from "./collect.ts";

const RULE_FILES = ["AGENTS.md", "CLAUDE.md"];
const MAX_STATUS_LINES = 40;

/** What any coding agent should know of where it is. */
export function projectCollectors(workspace: Workspace): Collector[] {
  const { cwd, paths, sandbox } = workspace;
  const rules: Collector = {
    name: "The project's rules",
    governs: true,
    async collect() {
      const file = RULE_FILES.map((name) => join(paths.root, name)).find((path) => existsSync(path));
      return file && readText(workspace, file);
    },
  };
  const place: Collector = {
    name: "Where you are",
    collect: async () =>
      `In ${cwd}, on ${process.platform}, on ${new Date().toDateString()}. The project is ${paths.root}.${sandbox ? "" : " You have no shell."}`,
  };
  const git: Collector = {
    name: "git status",
    async collect(signal) {
      if (!existsSync(join(paths.root, ".git"))) return undefined;
      // A repository's config can name programs, so git runs nowhere else.
      if (!sandbox) throw new Error("there is no sandbox to run git in.");
      const argv = ["git", "--no-optional-locks", "status", "--short", "--branch"] as const;
      const command = { argv, cwd, env: workspace.env, timeoutMs: 10_000 };
      const { exitCode, stdout, stderr } = await sandbox.run(command, { signal, bookkeeping: [] });
      if (exitCode !== 0) throw new Error(stderr);
      const lines = stdout.trimEnd().split("\n").map(visible);
      const rest = lines.splice(MAX_STATUS_LINES).length;
      return [...lines, ...(rest > 0 ? [`… and ${rest} more`] : [])].join("\n");
    },
  };
  return [rules, place, git];
}
