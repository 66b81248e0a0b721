import { type Actor, BelayError } from "@belay/contracts";
import { ruleOnKnowledge } from "./knowledge/explain.ts";
import { ruleOnMemory } from "./memory/disputes.ts";
import type { Project } from "./project/project.ts";
import { ruleOnReview } from "./review/rulings.ts";

export interface RulingRequest {
  id: string;
  ruling: string;
  reason?: string | undefined;
}

/** Applies a person's ruling, and says what was done; undefined when the id is not of its kind. */
export type Ruler = (project: Project, caller: Actor, request: RulingRequest) => Promise<string | undefined>;

const RULERS: readonly Ruler[] = [ruleOnMemory, ruleOnKnowledge, ruleOnReview];

export async function applyRuling(project: Project, caller: Actor, request: RulingRequest): Promise<string> {
  for (const ruler of RULERS) {
    const summary = await ruler(project, caller, request);
    if (summary !== undefined) return summary;
  }
  throw new BelayError("input", "not-found", `Nothing with the id ${request.id} waits for a ruling. See: belay inbox`);
}
