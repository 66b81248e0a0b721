import { bugReports, type Note, titleOf } from "./data.ts";

const EPISODES_PER_SESSION = 20;
const AUTHORS = ["Ada", "Grace", "Edsger", "Barbara"];
const START = Date.UTC(2024, 0, 1);
const MINUTE_MS = 60_000;

/** A store of any size, and what to ask it. */
export interface Corpus {
  /** The same notes at each call: each is two sentences of the bug reports, picked at random. */
  notes(count: number): Generator<Note>;
  /** The reports' titles, which no note is made from. */
  queries: string[];
}

/** Park and Miller's generator. */
function seededPicker<T>(items: readonly T[]): () => T {
  let state = 1;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return items[state % items.length] as T;
  };
}

export function realSentences(): Corpus {
  const reports = bugReports().notes;
  const all = reports.flatMap(({ content }) => content.split(/(?<=[.?!])\s+|\s*\n\s*/).slice(1));
  const sentences = [...new Set(all)].filter((sentence) => sentence.length <= 200 && sentence.split(" ").length >= 5);
  return {
    queries: reports.map(titleOf),
    *notes(count) {
      const pick = seededPicker(sentences);
      for (let number = 0; number < count; number++) {
        const session = Math.floor(number / EPISODES_PER_SESSION);
        yield {
          content: `${pick()} ${pick()}`,
          ref: `n${number}`,
          session: `s${session}`,
          author: AUTHORS[session % AUTHORS.length],
          at: START + number * MINUTE_MS,
        };
      }
    },
  };
}
