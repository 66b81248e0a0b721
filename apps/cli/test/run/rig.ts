import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { afterAll, beforeAll, onTestFinished, vi } from "vitest";
import { BELAY, git, OPERATOR_TOKEN, scratchEnvironment, scratchFolder, writeFiles } from "#testing";
import { startModelServer } from "../../../../tooling/model-server/index.ts";

const NOBODY = 65_534;
const user = process.getuid() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
const MODEL = ["--model", "anthropic:claude-scripted"];

export const noBubblewrap = spawnSync("bwrap", ["--version"]).status !== 0;
export const API_KEY = "made-up-provider-key";
export const shell = (command) => ({ call: "shell", input: { command } });
export const until = (condition) => vi.waitUntil(condition, { timeout: 100_000, interval: 20 });

/** A copy of the built command and its Node that any user can read, wherever the checkout is. */
let installed = "";
beforeAll(() => {
  installed = realpathSync(mkdtempSync(join(tmpdir(), "belay-installed-")));
  const cli = dirname(dirname(BELAY));
  for (const part of ["dist", "package.json"]) cpSync(join(cli, part), join(installed, part), { recursive: true });
  for (const name of ["better-sqlite3", "@anthropic-ai/sandbox-runtime"]) {
    const withItsDependencies = realpathSync(join(cli, "node_modules", name)).slice(0, -name.length);
    execFileSync("cp", ["-RL", withItsDependencies, installed]);
  }
  cpSync(process.execPath, join(installed, "bin/node"));
  execFileSync("chmod", ["-R", "a+rX", installed]);
});
afterAll(() => rmSync(installed, { recursive: true, force: true }));

/** Whether any process has `word` in its command line. */
export function isRunning(word) {
  return execFileSync("ps", ["-eww", "-o", "args"], { encoding: "utf8" }).includes(word);
}

/** A project in its user's home, a scripted model, and `belay` run as a user who is not root. */
export async function startRig({ files = {}, homeFiles = {}, done, config, policy, env: extra } = {}) {
  const base = scratchFolder();
  const home = join(base, "home");
  const root = join(home, "my [café]");
  const model = await startModelServer();
  onTestFinished(() => model[Symbol.asyncDispose]());
  const env = {
    ...scratchEnvironment(home),
    PATH: `${installed}/bin:/usr/local/bin:/usr/bin:/bin`,
    BELAY_HOME: join(base, "belay's home"),
    TMPDIR: join(base, "tmp"),
    ANTHROPIC_BASE_URL: model.url,
    ANTHROPIC_API_KEY: API_KEY,
    ...extra,
  };
  mkdirSync(env.TMPDIR);
  writeFiles(home, homeFiles);
  writeFiles(root, { "README.md": "A scratch project.\n", ...files });
  for (const args of ["init --quiet", "add --all", "commit --quiet --message=Start"]) git(root, ...args.split(" "));
  if (config) writeFiles(root, { ".belay/config.yaml": JSON.stringify(config) });
  if (policy) writeFiles(root, { ".belay/policy.yaml": JSON.stringify(policy) });
  if (user.uid) execFileSync("chown", ["-R", `${NOBODY}:${NOBODY}`, base]);

  const command = [join(installed, "bin/node"), join(installed, "dist/belay.js")];
  const launch = ([program, ...args], variables, cwd = root) =>
    spawn(program, args, { cwd, env: { ...env, ...variables }, ...user });
  function start(args, variables = { BELAY_OPERATOR_TOKEN: OPERATOR_TOKEN }, cwd = root) {
    const child = launch([...command, ...args], variables, cwd);
    onTestFinished(() => void child.kill("SIGKILL"));
    const ended = Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]).then(
      ([stdout, stderr, [status]]) => ({
        status,
        stdout,
        stderr,
        json: args.includes("--json") && stdout && JSON.parse(stdout),
      }),
    );
    return Object.assign(ended, { child });
  }
  const belay = (...args) => start([...args, "--json"]);
  const made = await belay("init", "--yes", "--host", "claude-code", ...(done ? ["--done", done] : []));
  if (made.status !== 0) throw new Error(`belay init failed: ${made.stdout}`);

  return {
    ...{ base, home, root, env, model, belay, start, launch, command },
    run: (...args) => belay("run", ...MODEL, ...args),
    runAsAgent: (...args) => start(["run", ...MODEL, ...args, "--json"], {}),
    read: (path) => (existsSync(join(root, path)) ? readFileSync(join(root, path), "utf8") : undefined),
    list: () => readdirSync(root).sort(),
  };
}

/** What each tool call gave the model, by the last request that it got. */
export function resultsOf(requests) {
  const blocks = requests.at(-1).messages.flatMap(({ content }) => content);
  return blocks.filter(({ type }) => type === "tool_result").map(({ content }) => content);
}
