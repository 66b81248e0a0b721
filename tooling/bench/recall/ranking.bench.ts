import { recall } from "@belay/memory";
import { mean, type Result } from "../runner/index.ts";
import { bugReports, type Collection, conversations, type Note, paragraphs, shareFound } from "./data.ts";
import { type Finder, fts5, memoryWith, minisearch } from "./engines.ts";

const TOP = 10;

async function belay(notes: Note[]): Promise<Finder> {
  const store = await memoryWith(notes);
  return async (query, limit) => (await recall(store, query, { limit })).map(({ ref }) => ref ?? "");
}

async function recallAtTen(
  collections: Collection[],
  build: (notes: Note[]) => Finder | Promise<Finder>,
): Promise<number> {
  const shares: number[] = [];
  for (const { notes, questions } of collections) {
    const find = await build(notes);
    for (const { query, evidence, own } of questions) {
      const found = (await find(query, own ? TOP + 1 : TOP)).filter((ref) => ref !== own);
      shares.push(shareFound(evidence, found.slice(0, TOP)));
    }
  }
  return mean(shares);
}

export default async function* (): AsyncGenerator<Result> {
  const ahead: Result["target"] = ["ratio", ">", 1];
  const sets: [string, Collection[], Result["target"]][] = [
    ["LoCoMo turns", conversations(), ["ours", ">=", 0.8]],
    ["Duplicate bug reports", [bugReports()], ahead],
    ["XQuAD English", [paragraphs("en")], ahead],
    ["XQuAD Chinese", [paragraphs("zh")], ahead],
  ];
  for (const [name, collections, target] of sets) {
    const ours = await recallAtTen(collections, belay);
    for (const [peer, build] of Object.entries({ FTS5: fts5, MiniSearch: minisearch })) {
      yield {
        measure: `${name}, recall@10`,
        ours,
        peer: { name: peer, value: await recallAtTen(collections, build) },
        target,
      };
    }
  }
}
