import { BelayError, type Environment, type Runner } from "@belay/contracts";

/** How the gate runs commands of its own. */
export interface Machine {
  runner: Runner;
  env: Environment;
}

const GIT_TIMEOUT_MS = 20_000;

/** Runs git and returns its output. It starts no file monitor, since a repository's config could name any program. */
export async function git({ runner, env }: Machine, cwd: string, args: string[], stdin?: string): Promise<string> {
  const argv = ["git", "-c", "core.fsmonitor=false", ...args] as const;
  const { exitCode, stdout, stderr } = await runner.run({ argv, cwd, env, timeoutMs: GIT_TIMEOUT_MS }, stdin);
  if (exitCode !== 0) throw new BelayError("failed", "git-failed", `git ${args[0]} failed in ${cwd}: ${stderr.trim()}`);
  return stdout;
}
