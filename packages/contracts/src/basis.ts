/** What stands behind an episode, weakest first: the agent's word, a tool's output, or a person. */
export const BASES = ["claimed", "witnessed", "human"] as const;
export type Basis = (typeof BASES)[number];
