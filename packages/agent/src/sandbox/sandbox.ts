import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import {
  BelayError,
  type Command,
  type CommandResult,
  type Environment,
  type PathRules,
  toFault,
} from "@belay/contracts";
import { shellWord } from "@belay/text";
import { type RunOptions, runTethered } from "./process.ts";
import { bookkeepingProfile, commandProfile, standIns } from "./profile.ts";

export interface SandboxRunOptions extends Pick<RunOptions, "stdin" | "signal"> {
  /** For Belay's own look at the tree: the folders that it may write to, in place of the project. */
  bookkeeping?: readonly string[];
}

/** Disposing of it kills whatever still runs. */
export interface Sandbox extends AsyncDisposable {
  run(command: Command, options?: SandboxRunOptions): Promise<CommandResult>;
}

/** Keeps the stand-ins out of `git status`, where the agent would take them for its own. */
function hideFromGit(root: string, paths: readonly string[], file: string): Environment {
  writeFileSync(file, paths.map((path) => `/${relative(root, path)}\n`).join(""));
  return { GIT_CONFIG_COUNT: "1", GIT_CONFIG_KEY_0: "core.excludesFile", GIT_CONFIG_VALUE_0: file };
}

/**
 * Opens a sandbox: bubblewrap on Linux, Seatbelt on macOS. It reaches no network but `hosts`.
 * Throws `no-sandbox`, with the cause, unless a command has really run in it. A process can have one at a time.
 */
export async function openSandbox(paths: PathRules, env: Environment, hosts: readonly string[] = []): Promise<Sandbox> {
  const { SandboxManager } = await import("@anthropic-ai/sandbox-runtime");
  const library = dirname(dirname(createRequire(import.meta.url).resolve("@anthropic-ai/sandbox-runtime")));
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "belay-sandbox-")));
  const scratch = mkdtempSync(join(folder, "tmp-"));
  const own = [library, folder];
  const network = { allowedDomains: [...hosts], deniedDomains: [] };
  const closing = new AbortController();
  const running = new Set<Promise<unknown>>();

  async function confine(command: Command, { bookkeeping, stdin, signal }: SandboxRunOptions): Promise<CommandResult> {
    const filesystem = bookkeeping
      ? bookkeepingProfile(paths, { writable: [scratch, ...bookkeeping], own })
      : await commandProfile(paths, env, { scratch, own });
    const litter = bookkeeping ? [] : standIns(paths);
    const git = litter.length > 0 ? hideFromGit(paths.root, litter, join(folder, "excludes")) : {};
    const line = `TMPDIR=${shellWord(scratch)} exec ${command.argv.map((word) => shellWord(word)).join(" ")}`;
    const wrapped = await SandboxManager.wrapWithSandbox(line, undefined, { network, filesystem });
    try {
      const stop = AbortSignal.any(signal ? [closing.signal, signal] : [closing.signal]);
      const confined = {
        ...command,
        argv: ["/bin/sh", "-c", `exec ${wrapped}`] as const,
        env: { ...command.env, ...git },
      };
      return await runTethered(confined, { stdin, signal: stop, litter });
    } finally {
      SandboxManager.cleanupAfterCommand();
    }
  }

  const sandbox: Sandbox = {
    run(command, options = {}) {
      const result = confine(command, options);
      running.add(result);
      return result.finally(() => running.delete(result));
    },
    async [Symbol.asyncDispose]() {
      closing.abort();
      await Promise.allSettled(running);
      await SandboxManager.reset();
      rmSync(folder, { recursive: true, force: true });
    },
  };

  try {
    if (!["linux", "darwin"].includes(process.platform)) throw new Error(`there is none for ${process.platform}`);
    // With no hosts there is no need of the library's proxy, and so no way out at all.
    if (hosts.length > 0)
      await SandboxManager.initialize({ network, filesystem: bookkeepingProfile(paths, { writable: [], own }) });
    const { exitCode, stderr } = await sandbox.run({ argv: ["true"], cwd: paths.root, env, timeoutMs: 60_000 });
    if (exitCode !== 0) throw new Error(stderr.trim());
    return sandbox;
  } catch (thrown) {
    await sandbox[Symbol.asyncDispose]();
    throw new BelayError("failed", "no-sandbox", `There is no sandbox (${toFault(thrown).message}).`, {
      cause: thrown,
    });
  }
}
