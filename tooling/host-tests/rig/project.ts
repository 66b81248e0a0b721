import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import type { Step } from "../../model-server/index.ts";
import type { Driver } from "./driver.ts";
import { createSandbox, put, type Sandbox } from "./sandbox.ts";

const BELAY = fileURLToPath(new URL("../../../apps/cli/dist/belay.js", import.meta.url));
const OPERATOR = { BELAY_OPERATOR_TOKEN: "operator-token-for-the-host-tests-only" };

/** A repository that `belay init` has wired to one host. */
export interface WiredProject {
  readonly sandbox: Sandbox;
  /** Runs `belay` as the operator, and returns what it printed. */
  belay(...args: string[]): Promise<string>;
  /** Runs a headless session, and returns the last request to the model as JSON, which holds all that it was told. */
  session(prompt: string, steps: Step[], cwd?: string): Promise<string>;
  /** The ids of the approvals in the inbox. */
  approvals(): Promise<string[]>;
  /** How often a push has reached the remote `origin`. */
  pushes(): number;
}

/** Fills an empty repository, and returns the command that tests it. */
export type Contents = (project: string) => string;

/** Its test passes while `status.txt` says `green`. */
function statusFile(project: string): string {
  put(join(project, "status.txt"), "green\n");
  put(join(project, "test.sh"), 'grep -q green status.txt || { echo "FAIL: status is $(cat status.txt)"; exit 1; }\n');
  return "sh test.sh";
}

/** `headless` is the answer to `belay init --headless`. The project is removed when the test ends. */
export async function wireProject(
  driver: Driver,
  headless: "host" | "stall" = "host",
  fill: Contents = statusFile,
): Promise<WiredProject> {
  const sandbox = await createSandbox();
  onTestFinished(async () => sandbox[Symbol.asyncDispose]());
  const { home, project, env, model, run } = sandbox;
  env.BELAY_HOME = join(home, "belay data");
  driver.setUp(sandbox);

  const pushLog = join(home, "pushes");
  const done = fill(project);
  await run(["git", "add", "--all"]);
  await run(["git", "commit", "--message=Start"]);
  await run(["git", "init", "--bare", "../origin.git"]);
  await run(["git", "remote", "add", "origin", join(home, "origin.git")]);
  // Counts every push, even one that brings nothing new.
  await run(["git", "config", "remote.origin.receivepack", `echo >> '${pushLog}'; git-receive-pack`]);

  const belay = (...args: string[]): Promise<string> => run([process.execPath, BELAY, ...args], { env: OPERATOR });
  await belay("init", "--yes", "--host", driver.name, "--done", done, "--headless", headless);
  await driver.trustHooks(sandbox);

  return {
    sandbox,
    belay,
    async session(prompt, steps, cwd) {
      const requests = model.play(steps);
      await run(driver.headless(prompt), { cwd });
      return JSON.stringify(requests.at(-1));
    },
    async approvals() {
      const { items }: { items: { id: string; kind: string }[] } = JSON.parse(await belay("inbox", "--json"));
      return items.filter(({ kind }) => kind === "approval").map(({ id }) => id);
    },
    pushes: () => (existsSync(pushLog) ? readFileSync(pushLog, "utf8").length : 0),
  };
}
