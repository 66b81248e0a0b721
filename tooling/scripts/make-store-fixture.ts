// Makes test-fixtures/store-format-1 with the built command. Once that format is released, never run this over it.
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { BELAY, OPERATOR_TOKEN } from "../testing/belay.ts";
import { git, scratchEnvironment, writeFiles } from "../testing/scratch.ts";

const FIXTURES = fileURLToPath(new URL("../../test-fixtures", import.meta.url));
const FIXTURE = join(FIXTURES, "store-format-1");
/** Records hold their project's path, so it is one that says nothing of the machine. */
const STAGE = "/tmp/belay-fixture";
const ROOT = join(STAGE, "shop");
const SESSION = "monday";

const AS_ADA = `import os from "node:os";
import { syncBuiltinESMExports } from "node:module";
os.userInfo = () => ({ username: "ada" });
syncBuiltinESMExports();`;
const CONFIG = {
  project: "format-1",
  done: "test -f README.md",
  review: { reviewers: [{ command: "cat lint.sarif", name: "lint" }] },
};
const PLAN = { deliverable: "A larger pool", outOfScope: "The schema", done: "true", residue: "Load", holder: "Ada" };
const LOCATION = { physicalLocation: { artifactLocation: { uri: "pool.js" }, region: { startLine: 1 } } };
const RESULT = { level: "error", message: { text: "The pool is never closed" }, locations: [LOCATION] };
const SARIF = { version: "2.1.0", runs: [{ tool: { driver: { name: "lint" } }, results: [RESULT] }] };

const env = { ...scratchEnvironment(STAGE), BELAY_HOME: join(STAGE, "home") };

function run(args: string[], variables: object, input = ""): string {
  const argv = ["--import", join(STAGE, "as-ada.mjs"), BELAY, ...args];
  return spawnSync(process.execPath, argv, { cwd: ROOT, env: { ...env, ...variables }, input, encoding: "utf8" })
    .stdout;
}

function belay(...args: string[]): ReturnType<typeof JSON.parse> {
  const result = JSON.parse(run([...args, "--json"], { BELAY_OPERATOR_TOKEN: OPERATOR_TOKEN }));
  if (result.error) throw new Error(`belay ${args.join(" ")}: ${result.error.message}`);
  return result;
}

function hook(event: string, fields: object = {}): void {
  const payload = { session_id: SESSION, cwd: ROOT, permission_mode: "default", hook_event_name: event, ...fields };
  run(["hook", "claude-code"], { CLAUDE_CODE_SESSION_ATTENDED: "1" }, JSON.stringify(payload));
}

function saved(name: string, value: object): string {
  writeFiles(STAGE, { [name]: JSON.stringify(value) });
  return join(STAGE, name);
}

function setUp(): void {
  writeFiles(STAGE, { "as-ada.mjs": AS_ADA });
  writeFiles(ROOT, {
    "README.md": "A shop.\n",
    ".belay/config.yaml": JSON.stringify(CONFIG),
    "lint.sarif": JSON.stringify(SARIF),
  });
  cpSync(join(FIXTURES, "company"), join(ROOT, ".belay/knowledge"), { recursive: true });
  git(ROOT, "init", "--quiet", "--initial-branch=main");
  belay("init", "--yes");
  git(ROOT, "add", "--all");
  git(ROOT, "commit", "--quiet", "--message=Start");
}

function work(): void {
  const call = { tool_name: "Bash", tool_use_id: "1", tool_input: { command: "make pool" } };
  hook("SessionStart", { source: "startup" });
  hook("UserPromptSubmit", { prompt: "Find out why checkout times out." });
  hook("PreToolUse", call);
  writeFiles(ROOT, { "pool.js": "export const pool = open(30);\n" });
  hook("PostToolUse", { ...call, tool_response: { stdout: "connection pool exhausted" } });
  hook("PreToolUse", { ...call, tool_use_id: "2", tool_input: { command: "git push" } });
  hook("Stop", { last_assistant_message: "The pool is larger." });
  hook("SessionStart", { source: "compact" });
  belay("review");
  belay("incident", "add", "It tried to push", "--gap", "guardrail");
  belay("grant", "add", "make test");
}

function remember(): void {
  const evidence = ["Checkout timed out when the pool ran dry", "The nightly export drains the pool"].map((text) => ({
    episode: belay("record", text).id,
    why: text,
  }));
  const patterns = [{ name: "pool-exhaustion", claim: "The pool is too small for the load at night", evidence }];
  const { token } = belay("wrap", "prepare");
  belay("wrap", "save", saved("draft.json", { token, sections: { State: "The pool is larger." }, patterns }));
  belay("record", "Refunded Zoë on the card 4111 1111 1111 1111");
  belay("forget", belay("record", "A thing to forget").id);
  const { id } = belay("record", "We stay with one shop", "--type", "decision");
  belay("pin", id);
  belay("premise", id, "There is one shop", "--check", "grep -c -F shop README.md", "--expect", "1");
  for (const day of ["Tuesday", "Thursday"]) {
    run(["record", `Releases go out on ${day}`, "--fact", `release.day=${day}`], { BELAY_SESSION: SESSION });
  }
  belay("loops", "open", "Renew the staging certificate");
  belay("baton", "grant", SESSION);
}

function organize(): void {
  belay("ingest");
  belay("rule", belay("inbox").items.find(({ kind }: { kind: string }) => kind === "merge").id, "merge");
  belay("graph", "search", "glaze recipes");
  belay("note", "Staging is down until noon");
  belay("plan", "approve", belay("plan", "propose", saved("plan.json", PLAN)).id);
  belay("token", "create", "bo");
}

function keep(): void {
  belay("export", join(STAGE, "export"));
  belay("audit", "checkpoint");
  rmSync(FIXTURE, { recursive: true, force: true });
  const [key] = belay("backup", FIXTURE).keys;
  cpSync(dirname(key), join(FIXTURE, "keys"), { recursive: true });
  for (const name of ["local.json", "hosts"]) rmSync(join(FIXTURE, name), { recursive: true, force: true });
  const { kinds } = JSON.parse(readFileSync(join(STAGE, "export/belay.json"), "utf8"));
  const counts = Object.entries<{ records: number }>(kinds).map(([kind, { records }]) => [kind, records]);
  writeFileSync(join(FIXTURE, "counts.json"), `${JSON.stringify(Object.fromEntries(counts), null, 2)}\n`);
}

mkdirSync(STAGE);
try {
  for (const step of [setUp, work, remember, organize, keep]) step();
} finally {
  rmSync(STAGE, { recursive: true });
}
