import { recallOnCue } from "@belay/memory";
import { mean, type Result } from "../runner/index.ts";
import {
  bugReports,
  type Collection,
  conversations,
  customerMessages,
  paragraphs,
  shareFound,
  titleOf,
} from "./data.ts";
import { memoryWith } from "./engines.ts";

const queriesOf = ({ questions }: Collection): string[] => questions.map(({ query }) => query);
const authorsOf = ({ notes }: Collection): Set<string | undefined> => new Set(notes.map(({ author }) => author));
const sharePeople = (one: Collection, other: Collection): boolean =>
  [...authorsOf(one)].some((name) => authorsOf(other).has(name));

/** The refs that are served for each prompt that is put to each conversation's store. */
async function served(all: Collection[], promptsFor: (own: Collection) => string[]): Promise<(string | null)[][]> {
  const results: (string | null)[][] = [];
  for (const own of all) {
    const store = await memoryWith(own.notes);
    for (const prompt of promptsFor(own))
      results.push((await recallOnCue(store, prompt)).episodes.map(({ ref }) => ref));
    await store.close();
  }
  return results;
}

export default async function* (): AsyncGenerator<Result> {
  const all = conversations();
  const answers = await served(all, queriesOf);
  const shares = all
    .flatMap(({ questions }) => questions)
    .map(({ evidence }, at) => shareFound(evidence, answers[at] ?? []));
  yield { measure: "LoCoMo: evidence among the three served", ours: mean(shares), target: ["ours", ">=", 0.6] };

  const others = (own: Collection, namesakes: boolean): string[] =>
    all.filter((other) => other !== own && sharePeople(own, other) === namesakes).flatMap(queriesOf);
  const elsewhere = {
    "XQuAD questions": queriesOf(paragraphs("en")),
    "bug titles": bugReports().notes.map(titleOf),
    "airline customers": customerMessages(),
  };
  const rarely: Result["target"] = ["ours", "<=", 2];
  const speaks = async (
    name: string,
    promptsFor: (own: Collection) => string[],
    target: Result["target"],
  ): Promise<Result> => {
    const spoke = (await served(all, promptsFor)).map((refs) => (refs.length > 0 ? 100 : 0));
    return { measure: `Speaks on ${name} (${spoke.length})`, ours: mean(spoke), unit: "%", target };
  };
  for (const [name, prompts] of Object.entries(elsewhere)) yield await speaks(name, () => prompts, rarely);
  yield await speaks("questions about other conversations", (own) => others(own, false), rarely);
  yield await speaks("the same, where a speaker has a namesake", (own) => others(own, true), undefined);
}
