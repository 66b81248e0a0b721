import { execFileSync } from "node:child_process";
import { realSentences } from "./recall/corpus.ts";
import { BELAY, type BenchProject, projectWith } from "./recall/project.ts";
import { type Result, race, sized } from "./runner/index.ts";

function node(args: string[], { cwd, env }: BenchProject): string {
  const operator = { ...env, BELAY_OPERATOR_TOKEN: "made-up-operator-token" };
  return execFileSync(process.execPath, args, { cwd, env: operator, encoding: "utf8" });
}

/** Each ordinary command as a new process, on a large store, beside an empty Node process. */
export default async function* (): AsyncGenerator<Result> {
  const { notes, queries } = realSentences();
  const size = sized(100_000);
  const project = await projectWith(notes(size));
  await project.store.close();
  const { id } = JSON.parse(node([BELAY, "record", "The pool ran dry under load", "--json"], project));
  const plain = ["--help", "status", "inbox", "desk", "frame", "patterns", "loops", "wrap prepare", "wrap history"];
  const more = ["policy show", "policy lint", "audit log", "audit status", "audit checkpoint", "graph entities"];
  const commands: Record<string, (round: number) => string[]> = {
    record: (round) => ["record", `${queries[round]} (${round})`],
    recall: (round) => ["recall", queries[round] ?? ""],
    why: () => ["why", id],
    ...Object.fromEntries([...plain, ...more].map((line) => [line, () => line.split(" ")])),
  };
  const contenders = Object.entries(commands).map(([name, args]) => [
    name,
    (round: number) => node([BELAY, ...args(round)], project),
  ]);
  const all: Record<string, (round: number) => unknown> = {
    bare: () => node(["-e", "0"], project),
    ...Object.fromEntries(contenders),
  };
  const { bare, ...timings } = await race(all, { rounds: Math.max(3, sized(15)), warmUp: 1 });
  for (const [name, ours] of Object.entries(timings)) {
    yield {
      measure: `belay ${name}, ${size} episodes`,
      ours,
      peer: { name: "node -e 0", value: bare ?? 0 },
      target: ["ratio", "<=", 5],
    };
  }
}
