import { cpSync, readdirSync, readFileSync, renameSync, rmSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import Sqlite from "better-sqlite3";
import { expect, it } from "vitest";
import {
  BELAY,
  bytesUnder,
  OPERATOR_TOKEN,
  postgres,
  postgresUrl,
  runProgram,
  ScratchProject,
  scratchFolder,
} from "#testing";

const CARD = "4111 1111 1111 1111";
const storeOf = async (project) => (await project.operator("status")).json.store;

/** Runs the command where no file may grow past `blocks`, as on a full disk. */
function cramped(project, blocks, args, stdin = "") {
  const env = { ...project.env, BELAY_OPERATOR_TOKEN: OPERATOR_TOKEN };
  const script = `ulimit -f ${blocks}; exec "$@"`;
  return runProgram(["sh", "-c", script, "sh", process.execPath, BELAY, ...args], { cwd: project.root, env, stdin });
}

it("backs up beside a writer, and restores on another machine with the keys that it named", async () => {
  const project = await new ScratchProject().init();
  await project.operator("record", `Refunded the card ${CARD}`);
  await project.operator("audit", "checkpoint");
  const writer = new Sqlite(await storeOf(project));
  writer.exec("begin immediate; delete from episodes");
  const { folder, keys, restoreTo } = (await project.operator("backup", join(scratchFolder(), "lundi après-midi")))
    .json;
  writer.close();

  expect(keys.map((key) => basename(key)).sort()).toEqual(readdirSync(dirname(keys[0])).sort());
  expect(bytesUnder(folder)).not.toMatch(/PRIVATE.KEY/);
  expect(readdirSync(join(folder, "audit/current"))).toEqual([expect.stringMatching(/\.checkpoint$/)]);
  expect(statSync(join(folder, "belay.db")).mode & 0o077).toBe(0);
  expect((await project.operator("backup", folder)).json.error.code).toBe("folder-in-use");

  const kept = join(scratchFolder(), "keys");
  cpSync(dirname(keys[0]), kept, { recursive: true });
  rmSync(project.env.BELAY_HOME, { recursive: true });
  cpSync(folder, restoreTo, { recursive: true });
  await project.init();
  const [{ content }] = (await project.operator("recall", "refunded card")).json.results;
  expect((await project.operator("reveal", content)).json.error.message).toContain(keys[0]);

  cpSync(kept, dirname(keys[0]), { recursive: true });
  expect((await project.operator("reveal", content)).json.value).toBe(CARD);
  expect((await project.operator("audit", "verify")).json).toMatchObject({ ok: true, problems: [] });
  expect((await project.operator("audit", "restart")).status).toBe(0);
  expect((await project.operator("audit", "verify")).json.ok).toBe(true);
});

it.runIf(postgresUrl)("sends a backup of PostgreSQL to pg_dump, and names the key", async () => {
  const project = await new ScratchProject({}, { BELAY_DATABASE_URL: await postgres.create() }).init();

  expect((await project.operator("backup", scratchFolder())).json.error.message).toMatch(/pg_dump.*vault-\w+\.pem/s);
});

it("says that the disk is full, loses nothing and leaves nothing behind", async () => {
  const project = await new ScratchProject().init();
  await project.operator("record", "The pool ran dry");
  const backup = scratchFolder();
  const notes = Array.from({ length: 2_000 }, (_, at) => JSON.stringify({ content: `Note ${at}` }));
  writeFileSync(join(project.root, "notes.jsonl"), notes.join("\n"));
  const fault = async (blocks, ...args) => (await cramped(project, blocks, [...args, "--json"])).json.error;

  expect((await fault(200, "import", "notes.jsonl", "--from", "jsonl")).message).toMatch(/disk .*full/);
  expect((await fault(200, "backup", backup)).code).toBe("backup-failed");
  expect((await fault(0, "pause", "1h")).code).toBe("disk-full");
  expect((await cramped(project, 0, ["doctor"])).stdout).toContain("no room left");

  expect(readdirSync(backup)).toEqual([]);
  expect(readdirSync(project.env.BELAY_HOME, { recursive: true }).join()).not.toContain(".tmp");
  expect((await project.operator("status")).json.episodes).toBe(1);
  expect((await project.operator("audit", "verify")).json.ok).toBe(true);
});

it("keeps to the policy when only its bookkeeping cannot be written", async () => {
  const project = await new ScratchProject({ ".belay/policy.yaml": "protected: [plans.txt]\n" }).init();
  const folder = dirname(await storeOf(project));
  for (const name of ["fired", "tally"]) writeFileSync(join(folder, name), "in the way");

  expect((await project.session().ask("Read", { file_path: "plans.txt" })).status).toBe(2);
  expect((await project.session().ask("Bash", { command: "make" })).status).toBe(0);
});

it("names a store that is newer, damaged in the middle or emptied, and never starts afresh", async () => {
  const project = await new ScratchProject().init();
  await project.operator("record", "The pool ran dry");
  const store = await storeOf(project);
  const sound = `${store}.sound`;
  const codeOf = async (...args) => (await project.operator(...args)).json.error?.code;
  cpSync(store, sound);

  new Sqlite(store).exec("update belay_schemas set version = version + 1").close();
  expect(await codeOf("init", "--yes")).toBe("store-newer");

  renameSync(sound, store);
  const database = new Sqlite(store);
  const start = database.prepare("select pgoffset from dbstat where name = 'episodes'").pluck().get() as number;
  database.close();
  writeFileSync(store, readFileSync(store).fill(0xff, start, start + 100));
  expect(await codeOf("recall", "pool")).toBe("store-corrupt");

  truncateSync(store);
  expect(await codeOf("status")).toBe("store-missing");
  expect((await project.session().ask("Bash", { command: "make" })).status).toBe(2);
});

it("brings back no pause, grant, approval or baton when the clock is set back", async () => {
  const project = await new ScratchProject().init();
  const session = project.session({ attended: false });
  const setClock = (hours) => {
    project.env.NODE_OPTIONS = `--import=data:text/javascript,globalThis.real=Date.now;Date.now=()=>real()+${hours}*36e5`;
  };
  const statusOf = async (command) => (await session.ask("Bash", { command })).status;
  await statusOf("make deploy");
  await project.operator("approve", (await project.operator("inbox")).json.items[0].id);
  await project.operator("grant", "add", "make test", "--for", "1h");
  await project.operator("baton", "grant", session.id);
  await project.operator("pause", "1h");

  setClock(24 * 8);
  expect(await statusOf("make")).toBe(2);
  await project.operator("record", "Written first");
  setClock(0);
  await project.operator("record", "Written second");

  expect([await statusOf("make"), await statusOf("make test"), await statusOf("make deploy")]).toEqual([2, 2, 2]);
  expect((await project.operator("wrap", "prepare")).stdout).toMatch(/Written first.*Written second/);
  expect((await project.operator("baton")).stdout).not.toContain(session.id);
  expect((await project.operator("audit", "verify")).json.ok).toBe(true);
});
