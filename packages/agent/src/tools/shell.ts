import { z } from "zod";
import type { Sandbox } from "../sandbox/sandbox.ts";
import type { Tool } from "../types.ts";
import type { Workspace } from "../workspace.ts";
import { defineTool } from "./define.ts";

export function shellTool({ cwd, env }: Workspace, sandbox: Sandbox): Tool {
  return defineTool({
    name: "shell",
    description: "Run a bash command in a sandbox. Each call starts afresh, and what it leaves running is ended.",
    effect: "confined",
    input: z.object({
      command: z.string().min(1),
      seconds: z.int().min(1).max(3_600).default(300).describe("Its time limit"),
    }),
    async run({ command, seconds }, signal) {
      const argv = ["bash", "-c", `exec 2>&1\n${command}`] as const;
      const { exitCode, stdout, stderr } = await sandbox.run(
        { argv, cwd, env, timeoutMs: seconds * 1_000 },
        { signal },
      );
      const end = exitCode === null ? "[Killed: it ran too long, or printed too much.]" : `[Exit status ${exitCode}]`;
      return { output: stdout + stderr + (exitCode === 0 ? "" : `\n${end}`), failed: exitCode !== 0 };
    },
  });
}
