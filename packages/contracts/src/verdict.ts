/** How much a call can harm, least first. Everything above `READ_ONLY` is acting. */
export const TIERS = ["READ_ONLY", "WRITE_SAFE", "WRITE_DANGEROUS", "IRREVERSIBLE"] as const;
export type Tier = (typeof TIERS)[number];

/** Strongest first. */
export const VERDICTS = ["BLOCKED", "REVISE", "STALL", "ABSTAIN", "APPROVE"] as const;
export type Verdict = (typeof VERDICTS)[number];

export interface Decision {
  verdict: Verdict;
  /** The stable name of the rule that gave the verdict. */
  rule: string;
  /** One or two sentences that the agent or the person can act on. */
  reason: string;
}

/** When checks disagree the strongest verdict wins; among equals, the first. */
export function strongest<T extends { verdict: Verdict }>(first: T, ...others: T[]): T {
  const rank = ({ verdict }: T): number => VERDICTS.indexOf(verdict);
  return others.reduce((held, next) => (rank(next) < rank(held) ? next : held), first);
}
