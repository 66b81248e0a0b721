import { spawn } from "node:child_process";
import { once } from "node:events";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "tsup";
import { expect, it, onTestFinished } from "vitest";
import { notes, onEachDatabase, scratchFolder } from "#testing";
import { logSize, takeCheckpoint, verifyLog } from "../src/index.ts";
import { addNotes, audited, keys, signer } from "./logs.ts";

const WRITERS = 8;
const KILLS_EACH = 25;
const at = (path) => fileURLToPath(new URL(path, import.meta.url));

/** A bundle starts several times faster than the source, and it is started two hundred times. */
async function bundleWriter() {
  const outDir = scratchFolder();
  symlinkSync(at("../../store/node_modules"), join(outDir, "node_modules"));
  await build({
    entry: [at("writer.ts")],
    outDir,
    config: false,
    silent: true,
    format: "esm",
    target: "node22",
    external: ["better-sqlite3", "pg"],
    outExtension: () => ({ js: ".mjs" }),
    esbuildOptions: (options) => Object.assign(options, { conditions: ["@belay/source"] }),
  });
  return join(outDir, "writer.mjs");
}

/** Kills a writer `delayMs` after its first write, and so somewhere in a later one. Returns what it acknowledged. */
async function runAndKill(args, delayMs) {
  const writer = spawn(process.execPath, args, { env: {}, stdio: ["ignore", "pipe", "inherit"] });
  onTestFinished(() => void writer.kill("SIGKILL"));
  let output = "";
  writer.stdout.on("data", (bytes) => {
    if (output === "") setTimeout(() => writer.kill("SIGKILL"), delayMs);
    output += bytes;
  });
  expect(await once(writer, "close")).toEqual([null, "SIGKILL"]);
  return output.split("\n").slice(0, -1);
}

onEachDatabase("eight writers, killed two hundred times (R31)", ({ open, create }) => {
  it("lose no acknowledged write, and leave no change without its entry", { timeout: 900_000 }, async () => {
    const [writer, database] = [await bundleWriter(), await create()];
    const store = await open({ ...audited, database, waitMs: 100_000 });
    const start = await logSize(store);
    const checkpoints = [];
    const acknowledged = [];
    async function keepWriting(seat) {
      for (let life = 0; life < KILLS_EACH; life++) {
        acknowledged.push(...(await runAndKill([writer, database, `w${seat}-${life}`], (seat + life * 7) % 20)));
      }
      checkpoints.push((await takeCheckpoint(store, { signer })).note);
      expect(await verifyLog(store, { checkpoints, keys })).toMatchObject({ ok: true });
    }
    await Promise.all(Array.from({ length: WRITERS }, (_, seat) => keepWriting(seat)));
    // A write waits for the last writer's commit, which a server may still have under way.
    await addNotes(store, 1);
    const written = (await store.count(notes)) - 2;

    expect(acknowledged.length).toBeGreaterThanOrEqual(WRITERS * KILLS_EACH);
    expect(await store.getMany(notes, acknowledged)).toHaveLength(acknowledged.length);
    expect(await verifyLog(store, { checkpoints, keys })).toMatchObject({ ok: true, entries: start + 2 * written + 1 });
  });
});
