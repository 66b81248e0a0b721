import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { bugReports } from "../recall/data.ts";
import { quantile, type Result, scratch, sized } from "../runner/index.ts";
import { type Call, load } from "./load.ts";

const BELAY = join(import.meta.dirname, "../../../apps/cli/dist/belay.js");
const ROUNDS = 5;
const ROUND_SECONDS = 3;
const WRITE_EVERY = 5;

interface Server {
  url: string;
  pid: number;
  stop(): void;
}

async function start(args: string[], cwd: string, env: NodeJS.ProcessEnv): Promise<Server> {
  const child = spawn(process.execPath, args, { cwd, env, stdio: ["ignore", "pipe", "inherit"] });
  const [line] = await once(createInterface(child.stdout), "line");
  return { url: JSON.parse(line).url, pid: child.pid as number, stop: () => void child.kill() };
}

/** Records and recalls of real bug titles, one in `writeEvery` a record. Each server gets the same calls. */
function mixedCalls(writeEvery: number, salt: string): () => Call {
  const titles = bugReports().notes.map(({ content }) => content.split("\n")[0]?.slice(0, 120) ?? "");
  let n = 0;
  return () => {
    n += 1;
    const title = titles[(n * 7_919) % titles.length] ?? "";
    return n % writeEvery === 0
      ? { name: "record", input: { content: `${title} (${salt} ${n})` } }
      : { name: "recall", input: { query: title.split(" ").slice(0, 5).join(" ") } };
  };
}

const residentMb = ({ pid }: Server): number => Number(execFileSync("ps", ["-o", "rss=", "-p", String(pid)])) / 1_024;

export default async function* (): AsyncGenerator<Result> {
  const root = scratch();
  const env = { PATH: process.env.PATH, HOME: root, BELAY_HOME: scratch(), BELAY_OPERATOR_TOKEN: "bench" };
  const belay = (...args: string[]): string =>
    execFileSync(process.execPath, [BELAY, ...args], { cwd: root, env, encoding: "utf8" });
  belay("init", "--yes");
  const token = belay("token", "create", "bench").trim();
  const ours = await start([BELAY, "serve", "--port", "0"], root, env);
  const bare = await start([join(import.meta.dirname, "bare-server.ts"), join(root, "bare.db")], root, env);
  try {
    const contenders = [ours, bare].map((server) => ({
      server,
      calls: mixedCalls(WRITE_EVERY, "run"),
      rates: [] as number[],
      errors: 0,
    }));
    const seed = Array.from({ length: sized(5_000) }, mixedCalls(1, "seed"));
    for (const { url } of [ours, bare]) {
      const headers = { authorization: `Bearer ${token}` };
      for (const { input } of seed)
        await (await fetch(`${url}/api/record`, { method: "POST", headers, body: JSON.stringify(input) })).text();
    }
    for (let round = 0; round < ROUNDS; round++) {
      for (const contender of contenders) {
        const { rate, errors } = await load(contender.server.url, token, ROUND_SECONDS, contender.calls);
        contender.rates.push(rate);
        contender.errors += errors;
      }
    }
    const [rate = 0, bareRate = 0] = contenders.map(({ rates }) => quantile(rates, 0.5));
    yield {
      measure: "Mixed load, 32 clients",
      ours: rate,
      unit: "calls/s",
      peer: { name: "bare Hono", value: bareRate },
      target: ["ratio", ">=", 0.5],
    };

    const seconds = sized(600);
    const calls = mixedCalls(WRITE_EVERY, "soak");
    const early = await load(ours.url, token, seconds * 0.2, calls);
    const earlyMb = residentMb(ours);
    const late = await load(ours.url, token, seconds * 0.8, calls);
    yield {
      measure: `Memory after ${seconds} s of load`,
      ours: residentMb(ours),
      unit: "MB",
      peer: { name: "after a fifth", value: earlyMb },
      target: ["ratio", "<=", 1.2],
    };
    yield {
      measure: "Errors",
      ours: (contenders[0]?.errors ?? 0) + early.errors + late.errors,
      target: ["ours", "<=", 0],
    };
  } finally {
    ours.stop();
    bare.stop();
  }
}
