import { execFile, execFileSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, globSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { promisify } from "node:util";
import { onTestFinished } from "vitest";
import { scratchFolder } from "./scratch.ts";

/** Where Debian puts PostgreSQL's server programs, if they are installed. */
export const postgresPrograms: string | undefined = globSync("/usr/lib/postgresql/*/bin").sort().at(-1);

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

/** A PostgreSQL server of this test's own, for one that must crash it. It is stopped when the test ends. */
export async function ownPostgres(): Promise<{ url: string; crash(): Promise<void>; start(): Promise<void> }> {
  const folder = scratchFolder();
  const port = await freePort();
  // Its programs refuse to run as root.
  const idOf = (flag: string): number => Number(execFileSync("id", [flag, "postgres"], { encoding: "utf8" }));
  const user = process.getuid?.() === 0 ? { uid: idOf("-u"), gid: idOf("-g") } : {};
  chmodSync(folder, 0o777);
  const run = async (program: string, ...args: string[]): Promise<void> => {
    await promisify(execFile)(join(postgresPrograms ?? "", program), ["-D", "data", ...args], {
      cwd: folder,
      env: {},
      ...user,
    });
  };
  const settings = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=''`;
  const start = (): Promise<void> => run("pg_ctl", "-l", "log", "-w", "-o", settings, "start");
  const crash = (): Promise<void> => run("pg_ctl", "-m", "immediate", "stop");
  await run("initdb", "-U", "belay", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync");
  await start();
  onTestFinished(crash);
  return { url: `postgres://belay@127.0.0.1:${port}/postgres`, crash, start };
}
