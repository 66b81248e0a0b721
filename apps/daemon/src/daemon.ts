import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { BelayError } from "@belay/contracts";
import { JOBS, type Job, type Place, type Surroundings } from "@belay/harness";
import { getRequestListener } from "@hono/node-server";
import { type AppOptions, createApp } from "./app.ts";
import { Projects } from "./projects.ts";
import { startSchedule } from "./schedule.ts";

const GRACE_MS = 10_000;

export interface DaemonOptions extends AppOptions {
  surroundings: Surroundings;
  /** The project that a token good for several means when it names none. */
  here?: Place | undefined;
  /** Loopback, unless you say otherwise. */
  address?: string | undefined;
  /** Zero takes any free port. */
  port: number;
  jobs?: readonly Job[] | undefined;
  log(line: string): void;
}

export interface Daemon {
  url: string;
  /** Takes no new calls, gives those in hand ten seconds to end, and closes the stores. */
  close(): Promise<void>;
}

export async function startDaemon(options: DaemonOptions): Promise<Daemon> {
  const { surroundings, here, address = "127.0.0.1", port, jobs = JOBS, allowedHosts = [], log } = options;
  const name = address.includes(":") ? `[${address}]` : address;
  const projects = new Projects(surroundings, here);
  const app = createApp(projects, { ...options, allowedHosts: [name, ...allowedHosts] });
  const server = createServer(getRequestListener(app.fetch));
  await once(server.listen(port, address), "listening").catch((cause) => {
    throw new BelayError(
      "failed",
      "cannot-listen",
      `Cannot listen on ${name}:${port} (${cause.code}). Choose another with --port.`,
      { cause },
    );
  });
  const stopSchedule = startSchedule(projects, surroundings, jobs, log);
  return {
    url: `http://${name}:${(server.address() as AddressInfo).port}`,
    async close() {
      // A connection that is busy now would stay open for its next request, so each later answer closes its own.
      server.prependListener("request", (_, response) => response.setHeader("connection", "close"));
      const drained = Promise.all([new Promise((closed) => server.close(closed)), stopSchedule()]);
      await Promise.race([drained, sleep(GRACE_MS, undefined, { ref: false })]);
      server.closeAllConnections();
      await projects.close();
    },
  };
}
