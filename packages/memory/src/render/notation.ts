import type { EpisodeType } from "../episode.ts";

const DECISION = "✓";
const QUESTION = "?";
const BLOCKER = "!";
export const CAUSE = "→";

export const NOTATION = `${DECISION} a decision, ${QUESTION} an open question, ${BLOCKER} a blocker, A ${CAUSE} B for A causes B`;

/** The mark that opens an episode of each type, if it has one. */
export const EPISODE_MARKS: Partial<Record<EpisodeType, string>> = {
  decision: DECISION,
  question: QUESTION,
  tension: BLOCKER,
};

const SPELT_OUT: readonly [RegExp, string][] = [
  [/^(?:- )?(?:decided|decision): /i, `${DECISION} `],
  [/^(?:- )?question: /i, `${QUESTION} `],
  [/^(?:- )?(?:blocked|blocker): /i, `${BLOCKER} `],
];

/** A line of prose, with a mark in place of an opening such as "Blocked:". */
export function inNotation(line: string): string {
  return SPELT_OUT.reduce((text, [words, mark]) => text.replace(words, mark), line);
}
