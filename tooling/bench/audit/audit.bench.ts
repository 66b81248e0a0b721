import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { generateSigner, proveEntry, takeCheckpoint } from "@belay/audit";
import type { Store } from "@belay/store";
import { quantile, type Result, race, scratch, sized } from "../runner/index.ts";
import { fill, openLog } from "./log.ts";
import type { Cost } from "./reader.ts";

const ROUNDS = 3;
const signer = generateSigner("bench");

interface Log {
  store: Store;
  size: number;
  note: string;
}

async function makeLog(count: number): Promise<Log> {
  const store = await openLog(join(scratch(), "log.db"));
  await fill(store, count);
  return { store, ...(await takeCheckpoint(store, { signer })) };
}

function read(mode: "verify" | "loop", { store, note }: Log): Cost {
  // The shell forks once more, because a direct child inherits this process's peak memory as its own.
  const node = [process.execPath, ...process.execArgv, join(import.meta.dirname, "reader.ts"), mode, store.location];
  const input = JSON.stringify({ checkpoints: [note], keys: [signer.key] });
  return JSON.parse(execFileSync("sh", ["-c", '"$@"; exit', "sh", ...node], { input, encoding: "utf8" }));
}

/** Seconds for each contender, as the median of rounds in which they take turns, and our peak memory. */
function compare(log: Log): { ours: number; loop: number; peakMb: number } {
  const rounds = Array.from({ length: ROUNDS }, () => ({ ours: read("verify", log), loop: read("loop", log) }));
  const seconds = (who: "ours" | "loop"): number =>
    quantile(
      rounds.map((round) => round[who].ms / 1_000),
      0.5,
    );
  return { ours: seconds("ours"), loop: seconds("loop"), peakMb: Math.max(...rounds.map(({ ours }) => ours.peakMb)) };
}

function prove({ store, size, note }: Log, round: number): Promise<unknown> {
  return proveEntry(store, 1 + ((round * 104_729) % size), note);
}

export default async function* (): AsyncGenerator<Result> {
  const count = sized(1_000_000);
  const [small, tenth, large] = [await makeLog(10_000), await makeLog(count / 10), await makeLog(count)];
  const { ours, loop, peakMb } = compare(large);
  const measure = `Verify ${count} entries and records`;
  yield { measure, ours, unit: "s", peer: { name: "read and hash", value: loop }, target: ["ratio", "<=", 3] };
  yield { measure: "Its peak memory", ours: peakMb, unit: "MB", target: ["ours", "<", 200] };
  const linear = { name: "10 × a tenth", value: compare(tenth).ours * 10 };
  yield { measure: "Its growth", ours, unit: "s", peer: linear, target: ["ratio", "<=", 1.25] };

  const proofs = await race(
    { large: (round) => prove(large, round), small: (round) => prove(small, round) },
    { rounds: 500, warmUp: 50 },
  );
  const peer = { name: "among 10000", value: proofs.small };
  yield { measure: `Prove one among ${count}`, ours: proofs.large, peer, target: ["ratio", "<=", 2] };

  await fill(large.store, 2_000);
  const start = performance.now();
  await takeCheckpoint(large.store, { signer, previous: large.note });
  yield { measure: `Checkpoint 2000 more than ${count}`, ours: performance.now() - start, unit: "ms" };
  for (const { store } of [small, tenth, large]) await store.close();
}
