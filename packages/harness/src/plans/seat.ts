import { hostname } from "node:os";
import { join } from "node:path";
import { type Actor, BelayError, toFault } from "@belay/contracts";
import { git } from "@belay/gate";
import type { Transaction } from "@belay/store";
import { clip } from "@belay/text";
import { launcherPath } from "../project/launcher.ts";
import type { Project } from "../project/project.ts";
import { approvedPlan } from "./approval.ts";
import { type Plan, type Seat, seats } from "./plan.ts";

/** A seat is killed at this age, so after it the seat is free even if its machine never reported back. */
export const SEAT_LIMIT_MS = 3 * 3_600_000;

/** What a seat is told. */
export function taskOf({ deliverable, outOfScope, done, residue, holder }: Plan): string {
  return `Deliver: ${deliverable}
Out of scope: ${outOfScope}
You are done when \`${done}\` passes.
No check can see this, so leave it to ${holder}, and do not claim it: ${residue}
Nobody is attending. Leave your work in this folder; a person will review and merge it.`;
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (thrown) {
    return (thrown as NodeJS.ErrnoException).code === "EPERM";
  }
}

async function requireVacant(tx: Transaction): Promise<void> {
  for (const { id, plan, machine, pid, startedAt } of await tx
    .from(seats)
    .selectAll()
    .where("state", "=", "running")
    .execute()) {
    const lost = tx.now - startedAt > SEAT_LIMIT_MS || (machine === hostname() && !isAlive(pid));
    if (!lost)
      throw new BelayError(
        "refused",
        "seat-taken",
        `Seat ${id} is still running the plan ${plan}, and a project has one at a time.`,
      );
    await tx.update(seats, "seat.end", id, {
      state: "failed",
      detail: "Its process ended without a word.",
      endedAt: tx.now,
    });
  }
}

async function work(
  { worktree, place, env }: Project,
  plan: Plan,
  seat: Seat,
): Promise<Pick<Seat, "state" | "detail">> {
  await git(worktree, place.root, ["worktree", "add", "--quiet", "-b", seat.branch, seat.worktree]);
  const argv = [launcherPath(place.home), "run", "--json", "--plan", plan.id] as const;
  // With no token the run is an agent's, whoever launched it.
  const command = {
    argv,
    cwd: seat.worktree,
    env: { ...env, BELAY_OPERATOR_TOKEN: undefined },
    timeoutMs: SEAT_LIMIT_MS,
  };
  const { stdout, stderr } = await worktree.runner.run(command);
  if (!stdout.trim())
    return { state: "failed", detail: clip(stderr.trim().split("\n").at(-1) || "It was killed.", 500) };
  const { ending, id, error } = JSON.parse(stdout);
  if (!ending) return { state: "failed", detail: error.message };
  return { state: ending, detail: error ? `run ${id}: ${error.message}` : `run ${id}` };
}

/** Runs an approved plan through `belay run`, and waits for it. Its work stays in its worktree: a seat never merges. */
export async function runSeat(project: Project, actor: Actor, planId: string): Promise<Seat> {
  const { store, place } = project;
  if (!place.gitDir)
    throw new BelayError(
      "input",
      "not-a-repository",
      "A seat works in a git worktree, and this project is outside git.",
    );
  const { plan, seat } = await store.write(actor, async (tx) => {
    const approved = await approvedPlan(tx, planId);
    await requireVacant(tx);
    const id = tx.newId();
    const taken = await tx.insert(seats, "seat.start", {
      id,
      plan: planId,
      state: "running",
      branch: `belay/seat-${id}`,
      // Beside Belay's home, which agents cannot enter, and outside the checkout, whose tools would find it.
      worktree: join(`${place.home}-seats`, id),
      machine: hostname(),
      pid: process.pid,
      detail: null,
      startedAt: tx.now,
      endedAt: null,
    });
    return { plan: approved, seat: taken };
  });
  const outcome = await work(project, plan, seat).catch((thrown) => ({
    state: "failed",
    detail: toFault(thrown).message,
  }));
  return store.write(actor, (tx) => tx.update(seats, "seat.end", seat.id, { ...outcome, endedAt: tx.now }));
}
