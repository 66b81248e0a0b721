import { type Actor, BelayError } from "@belay/contracts";
import type { Reader, Store } from "@belay/store";
import { type Plan, plans } from "./plan.ts";

export type PlanTerms = Pick<Plan, "deliverable" | "outOfScope" | "done" | "residue" | "holder" | "model">;

export function proposePlan(store: Store, author: Actor, terms: PlanTerms): Promise<Plan> {
  return store.write(author, (tx) =>
    tx.insert(plans, "plan.propose", {
      ...terms,
      id: tx.newId(),
      state: "proposed",
      approvedBy: null,
      cron: null,
      scheduledAt: null,
      at: tx.now,
    }),
  );
}

export function approvePlan(store: Store, operator: Actor, id: string): Promise<Plan> {
  return store.write(operator, (tx) =>
    tx.update(plans, "plan.approve", id, { state: "approved", approvedBy: operator.name }),
  );
}

export function retirePlan(store: Store, operator: Actor, id: string): Promise<Plan> {
  return store.write(operator, (tx) => tx.update(plans, "plan.retire", id, { state: "retired", cron: null }));
}

export async function readPlan(reader: Reader, id: string): Promise<Plan> {
  const plan = await reader.get(plans, id);
  if (!plan) throw new BelayError("input", "not-found", `There is no plan with the id ${id}.`);
  return plan;
}

/** Nothing launches from a plan that no person has approved. */
export async function approvedPlan(reader: Reader, id: string): Promise<Plan> {
  const plan = await readPlan(reader, id);
  if (plan.state === "approved") return plan;
  throw new BelayError(
    "refused",
    "plan-not-approved",
    `The plan ${id} is ${plan.state}. A person must approve it first.`,
  );
}
