import { toFault } from "@belay/contracts";
import { databaseUrlOf, type Job, type Place, runJob, type Surroundings } from "@belay/harness";
import { Cron } from "croner";
import type { Projects } from "./projects.ts";
import { openQueue, type Queue } from "./queue.ts";

const RESCAN = "*/30 * * * * *";

/**
 * Runs the jobs for each project that is bound on this machine, and picks up projects as they are bound.
 * A project on SQLite has them on timers here; one on PostgreSQL shares them with every daemon on that database.
 * Returns the function that stops it, and that waits for the jobs in hand.
 */
export function startSchedule(
  projects: Projects,
  { env }: Surroundings,
  jobs: readonly Job[],
  log: (line: string) => void,
): () => Promise<void> {
  const scheduled = new Set<string>();
  const timers: Cron[] = [];
  const queues = new Map<string, Queue>();
  const inHand = new Set<Promise<unknown>>();

  async function track(work: Promise<unknown>): Promise<void> {
    inHand.add(work);
    await work.catch((thrown) => log(toFault(thrown).message));
    inHand.delete(work);
  }

  async function run(job: Job, place: Place): Promise<void> {
    const { fault } = await runJob(job, place, () => projects.load(place));
    if (fault) log(`${job.name} failed in ${place.root}: ${fault}`);
  }

  async function add(place: Place): Promise<void> {
    const url = databaseUrlOf(place, env);
    if (url) {
      const queue = queues.get(url) ?? (await openQueue(url, log));
      queues.set(url, queue);
      await queue.serve(place.id, jobs, (job) => track(run(job, place)));
    } else {
      timers.push(...jobs.map((job) => new Cron(job.cron, { protect: true }, () => track(run(job, place)))));
    }
    scheduled.add(place.id);
  }

  const rescan = new Cron(RESCAN, { protect: true }, async () => {
    for (const place of projects.bound()) if (!scheduled.has(place.id) && !rescan.isStopped()) await track(add(place));
  });
  void rescan.trigger();

  return async () => {
    rescan.stop();
    for (const timer of timers) timer.stop();
    await Promise.allSettled(inHand);
    await Promise.allSettled([...queues.values()].map((queue) => queue.close()));
  };
}
