import type { Job } from "@belay/harness";

const POLL_SECONDS = 5;

/** The jobs of every daemon on one database. */
export interface Queue {
  /** Puts a project's jobs on the shared schedule, and works on them when this daemon is the first to ask. */
  serve(project: string, jobs: readonly Job[], run: (job: Job) => Promise<void>): Promise<void>;
  close(): Promise<void>;
}

/**
 * Each job of each project is an `exclusive` pg-boss queue, which holds one run, waiting or active, and no second.
 * A run is given up only at its job's time limit. A heartbeat would free it sooner after a kill, but would also
 * free it while a daemon that had merely lost the database was still at work.
 */
export async function openQueue(url: string, log: (line: string) => void): Promise<Queue> {
  const { PgBoss } = await import("pg-boss");
  const boss = new PgBoss({ connectionString: url, schema: "belay_jobs", max: 3 });
  boss.on("error", ({ message }) => log(`The job queue: ${message}`));
  await boss.start().catch(async (thrown) => {
    await boss.stop({ graceful: false });
    throw thrown;
  });
  const tz = Intl.DateTimeFormat().resolvedOptions().timeZone;
  return {
    async serve(project, jobs, run) {
      for (const job of jobs) {
        const name = `${project}.${job.name}`;
        await boss.createQueue(name, {
          policy: "exclusive",
          retryLimit: 0,
          expireInSeconds: job.limitMs / 1_000,
          deleteAfterSeconds: 86_400,
        });
        await boss.schedule(name, job.cron, null, { tz });
        await boss.work(name, { pollingIntervalSeconds: POLL_SECONDS }, () => run(job));
      }
    },
    close: () => boss.stop(),
  };
}
