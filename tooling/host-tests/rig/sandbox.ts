import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { networkInterfaces, tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { type ModelServer, startModelServer } from "../../model-server/index.ts";

const PINNED_HOSTS = fileURLToPath(new URL("../pinned/node_modules/.bin", import.meta.url));
const RUN_TIMEOUT_MS = 100_000;

interface RunOptions {
  /** The project, unless given. */
  cwd?: string;
  /** Added to the sandbox's environment. */
  env?: Record<string, string>;
}

/** A user's machine in miniature: a home, a git repository and a model. Nothing of the real one shows through. */
export interface Sandbox extends AsyncDisposable {
  readonly home: string;
  /** A repository with no commits. Its path has a space, a quote and an accent in it. */
  readonly project: string;
  /** The whole environment of every program that runs here. */
  readonly env: Record<string, string>;
  readonly model: ModelServer;
  /** Returns what the program printed, and rejects unless it exits with 0. */
  run(argv: [string, ...string[]], options?: RunOptions): Promise<string>;
}

export async function createSandbox(): Promise<Sandbox> {
  if (Object.keys(networkInterfaces()).some((name) => name !== "lo")) {
    throw new Error("Real hosts run only where loopback is the whole network. Use `npm run test:hosts`.");
  }
  const base = realpathSync(mkdtempSync(join(tmpdir(), "belay-")));
  const home = join(base, "home");
  const project = join(home, "Zoë's project");
  const env = {
    PATH: [PINNED_HOSTS, dirname(process.execPath), "/usr/bin", "/bin"].join(":"),
    HOME: home,
    TMPDIR: join(base, "tmp"),
    SHELL: "/bin/bash",
    LANG: "C.UTF-8",
  };
  mkdirSync(project, { recursive: true });
  mkdirSync(env.TMPDIR);
  put(join(home, ".gitconfig"), "[user]\nname = Zoë\nemail = zoe@example.com\n[init]\ndefaultBranch = main\n");

  const model = await startModelServer();
  const sandbox: Sandbox = {
    home,
    project,
    env,
    model,
    run: ([program, ...args], options) =>
      new Promise((resolve, reject) => {
        const settings = { cwd: options?.cwd ?? project, env: { ...env, ...options?.env }, timeout: RUN_TIMEOUT_MS };
        const child = execFile(program, args, settings, (error, stdout) =>
          error ? reject(new Error(`${error.message}\n${stdout}`, { cause: error })) : resolve(stdout),
        );
        child.stdin?.end();
      }),
    async [Symbol.asyncDispose]() {
      await model[Symbol.asyncDispose]();
      rmSync(base, { recursive: true, force: true, maxRetries: 5 });
    },
  };
  await sandbox.run(["git", "init"]);
  return sandbox;
}

/** Writes a file and the folders above it. */
export function put(file: string, content: string): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
}
