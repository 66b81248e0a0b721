// A real daemon whose one job writes down when it starts and ends, for the tests of the schedule.
import { appendFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { startDaemon } from "../src/index.ts";

const [diary = "", cron = "", lengthMs] = process.argv.slice(2);

async function run(): Promise<void> {
  appendFileSync(diary, `start ${process.pid}\n`);
  await sleep(Number(lengthMs));
  appendFileSync(diary, `end ${process.pid}\n`);
}

const jobs = [{ name: "slow", cron, limitMs: 600_000, run }];
const { url } = await startDaemon({
  surroundings: { env: process.env, hosts: [] },
  port: 0,
  jobs,
  version: "0",
  log: console.error,
});
console.log(JSON.stringify({ url }));
