import { sharedTerms } from "@belay/text";
import type { Episode } from "../episode.ts";
import { type Pattern, PROVEN } from "../pattern.ts";
import type { DraftPattern } from "./draft.ts";

export interface Graduation {
  name: string;
  /** Zero when a new pattern is refused. */
  level: number;
  outcome: "entered" | "climbed" | "held" | "dropped" | "refused";
  /** Why it did not climb, in words that the agent can act on. */
  reasons: string[];
}

function citationFault(
  claim: string,
  { episode: id, why }: DraftPattern["evidence"][number],
  episode: Episode | undefined,
): string[] {
  if (!episode) return [`${id} is not one of this wrap's episodes.`];
  if (sharedTerms(why, episode.content).length < 2)
    return [`The "why" for ${id} shares under two terms with that episode.`];
  if (sharedTerms(claim, episode.content).length === 0) return [`The claim shares no term with ${id}.`];
  return [];
}

/** The level that a drafted pattern has earned, given what it was and the wrap's frozen episodes. */
export function graduate(
  draft: DraftPattern,
  before: Pattern | undefined,
  frozen: ReadonlyMap<string, Episode>,
): Graduation {
  const { name, claim, evidence } = draft;
  const faults = evidence.flatMap((citation) => citationFault(claim, citation, frozen.get(citation.episode)));
  const reasons = evidence.length === 0 ? ["It cites no episode."] : faults;
  if (!before)
    return reasons.length > 0
      ? { name, level: 0, outcome: "refused", reasons }
      : { name, level: 1, outcome: "entered", reasons };
  if (faults.length > 0) return { name, level: Math.max(1, before.level - 1), outcome: "dropped", reasons };
  if (reasons.length > 0 || before.level === PROVEN) return { name, level: before.level, outcome: "held", reasons };
  return { name, level: before.level + 1, outcome: "climbed", reasons };
}
