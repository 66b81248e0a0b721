import type { VNode } from "preact";

const TONES = {
  good: ["APPROVE", "ok", "working", "witnessed", "human", "crystal", "approved", "confirms", "verified"],
  wary: ["STALL", "REVISE", "approval", "waiting", "dispute", "disputed", "disagreement", "stale", "ungrounded"],
  bad: ["BLOCKED", "failed", "failing", "gate", "stalled", "unverified", "critical", "major", "rejects"],
};

const UNITS = [
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
] as const;

/** One of Belay's words for a state. The colour only repeats what the word says. */
export function Badge({ word }: { word: string }): VNode {
  const [tone = ""] = Object.entries(TONES).find(([, words]) => words.includes(word)) ?? [];
  return <span class={`badge ${tone}`}>{word}</span>;
}

function ago(elapsedMs: number): string {
  const [unit, unitMs] = UNITS.find(([, ms]) => Math.abs(elapsedMs) >= ms) ?? [];
  return unit ? new Intl.RelativeTimeFormat("en").format(-Math.trunc(elapsedMs / unitMs), unit) : "just now";
}

/** How long ago, or with `clock` the time of day. */
export function When({ at, clock }: { at: number | string; clock?: boolean }): VNode {
  const date = new Date(at);
  return (
    <time dateTime={date.toJSON()} title={date.toLocaleString()}>
      {clock ? date.toLocaleTimeString("en-GB") : ago(Date.now() - date.getTime())}
    </time>
  );
}
