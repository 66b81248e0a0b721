import { join } from "node:path";
import { expect, it } from "vitest";
import { git, onEachDatabase, scratchEnvironment, scratchFolder, scratchRepository, tester } from "#testing";
import { deskSchema } from "../desk/schema.ts";
import { processRunner } from "../runner.ts";
import { approvePlan, proposePlan } from "./approval.ts";
import { seats } from "./plan.ts";
import { runSeat, SEAT_LIMIT_MS } from "./seat.ts";
import { duePlan, schedulePlan } from "./timetable.ts";

const HOUR_MS = 3_600_000;
const ada = { kind: "operator", name: "ada" };
const TERMS = {
  deliverable: "Round tax",
  outOfScope: "Yen",
  done: "true",
  residue: "The law",
  holder: "Finance",
  model: null,
};

onEachDatabase("seats", ({ open }) => {
  /** Its home has no launcher, so each seat that launches fails at once. */
  async function projectWithPlan() {
    const time = { now: Date.UTC(2027, 0, 1, 0, 1) };
    const store = await open({ schemas: [deskSchema], clock: () => time.now });
    const [root, home] = [scratchRepository(), join(scratchFolder(), "home")];
    const env = scratchEnvironment(home);
    const project = {
      store,
      env,
      place: { root, home, gitDir: join(root, ".git") },
      worktree: { root, env, runner: processRunner(home) },
    };
    return { time, store, project, id: (await proposePlan(store, tester, TERMS)).id };
  }

  it("launch nothing, now or on a schedule, until the plan is approved", async () => {
    const { store, project, id } = await projectWithPlan();

    await expect(runSeat(project, ada, id)).rejects.toMatchObject({ code: "plan-not-approved" });
    await expect(schedulePlan(store, ada, id, "* * * * *")).rejects.toMatchObject({ code: "plan-not-approved" });
    expect(git(project.place.root, "branch", "--list", "belay/*")).toBe("");
  });

  it("are one a project, until the one that is running is past its limit", async () => {
    const { time, store, project, id } = await projectWithPlan();
    await approvePlan(store, ada, id);
    const elsewhere = {
      id: "other",
      plan: id,
      state: "running",
      branch: "b",
      worktree: "w",
      machine: "elsewhere",
      pid: 1,
      startedAt: time.now,
    };
    await store.write(ada, (tx) => tx.insert(seats, "seat.start", elsewhere));

    await expect(runSeat(project, ada, id)).rejects.toMatchObject({ code: "seat-taken" });
    time.now += SEAT_LIMIT_MS + 1;
    expect(await runSeat(project, ada, id)).toMatchObject({
      state: "failed",
      branch: expect.stringContaining("belay/seat-"),
    });
    expect(await store.get(seats, "other")).toMatchObject({ state: "failed" });
  });

  it("come due on their schedule, once however many times were missed", async () => {
    const { time, store, project, id } = await projectWithPlan();
    await approvePlan(store, ada, id);
    await expect(schedulePlan(store, ada, id, "nightly")).rejects.toMatchObject({ code: "invalid-cron" });
    await schedulePlan(store, ada, id, "0 * * * *");
    expect(await duePlan(store)).toBeUndefined();

    time.now += 5 * HOUR_MS;
    expect(await duePlan(store)).toMatchObject({ id });
    await runSeat(project, ada, id);
    expect(await duePlan(store)).toBeUndefined();
  });
});
