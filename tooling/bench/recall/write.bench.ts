import { join } from "node:path";
import { recordEpisode } from "@belay/memory";
import { type Result, race, scratch, sized } from "../runner/index.ts";
import { realSentences } from "./corpus.ts";
import type { Note } from "./data.ts";
import { benchActor, durableSqlite, fts5, memoryWith } from "./engines.ts";

const RECORDS = { rounds: 1_000, warmUp: 200 };
const IMPORTS = { rounds: 3, warmUp: 0 };

const newFile = (): string => join(scratch(), "bench.db");

async function oneRecord(notes: Note[]): Promise<Result> {
  const fresh = notes.slice(-(RECORDS.rounds + RECORDS.warmUp));
  const store = await memoryWith(notes.slice(0, -fresh.length), newFile());
  const insert = durableSqlite(newFile()).exec("create table notes (content)").prepare("insert into notes values (?)");
  const { ours, peer } = await race(
    {
      ours: (round) => recordEpisode(store, benchActor, fresh[round] as Note),
      peer: (round) => insert.run(fresh[round]?.content),
    },
    RECORDS,
  );
  await store.close();
  return {
    measure: "One durable, audited record",
    ours,
    peer: { name: "bare insert", value: peer },
    target: ["ratio", "<=", 2],
  };
}

async function bulkImport(notes: Note[]): Promise<Result> {
  const { ours, peer } = await race(
    {
      ours: async () => (await memoryWith(notes, newFile())).close(),
      peer: () => fts5(notes, durableSqlite(newFile())),
    },
    IMPORTS,
  );
  return {
    measure: `Import of ${notes.length} episodes`,
    ours,
    peer: { name: "FTS5", value: peer },
    target: ["ratio", "<=", 4],
  };
}

/** The most memory that the process held while it imported the notes. */
async function peakMegabytes(notes: Iterable<Note>): Promise<number> {
  let peak = 0;
  const watch = setInterval(() => {
    peak = Math.max(peak, process.memoryUsage.rss());
  }, 20);
  await (await memoryWith(notes, newFile())).close();
  clearInterval(watch);
  return peak / 2 ** 20;
}

export default async function* (): AsyncGenerator<Result> {
  const { notes } = realSentences();
  const size = sized(100_000);
  const small = await peakMegabytes(notes(size));
  const large = await peakMegabytes(notes(4 * size));
  yield {
    measure: `Memory, importing ${4 * size}`,
    ours: large,
    unit: "MB",
    peer: { name: `importing ${size}`, value: small },
    target: ["ratio", "<=", 1.5],
  };
  yield await oneRecord([...notes(size)]);
  yield await bulkImport([...notes(size)]);
}
