import type { RecordKind } from "@belay/store";

/** Work that a seat may do unattended once a person has approved it. Its terms never change: propose another. */
export type Plan = {
  id: string;
  deliverable: string;
  outOfScope: string;
  /** The command that says that it is done, in place of the project's. */
  done: string;
  /** What no check can see, and who answers for that. */
  residue: string;
  holder: string;
  model: string | null;
  state: "proposed" | "approved" | "retired";
  approvedBy: string | null;
  /** A cron pattern, in the daemon's local time, and when it was set. */
  cron: string | null;
  scheduledAt: number | null;
  at: number;
};

export const plans: RecordKind<Plan> = {
  name: "plan",
  table: "plans",
  version: 1,
  fields: {
    deliverable: "text",
    outOfScope: "text",
    done: "text",
    residue: "text",
    holder: "text",
    model: "plain",
    state: "plain",
    approvedBy: "plain",
    cron: "plain",
    scheduledAt: "plain",
    at: "plain",
  },
};

/** One unattended run of a plan, on a branch and in a worktree of its own. */
export type Seat = {
  id: string;
  plan: string;
  /** `running`, then how the run ended: `verified`, `unverified`, `blocked`, `waiting` or `failed`. */
  state: string;
  branch: string;
  worktree: string;
  /** The machine and the process that run it. */
  machine: string;
  pid: number;
  /** The run's id, or why there was none. */
  detail: string | null;
  startedAt: number;
  endedAt: number | null;
};

export const seats: RecordKind<Seat> = {
  name: "seat",
  table: "seats",
  version: 1,
  fields: {
    plan: "plain",
    state: "plain",
    branch: "plain",
    worktree: "plain",
    machine: "plain",
    pid: "plain",
    detail: "text",
    startedAt: "plain",
    endedAt: "plain",
  },
};
