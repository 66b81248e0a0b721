import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { episodes } from "@belay/memory";
import { search } from "@belay/store";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { mean, type Result, race, scratch, sized } from "../runner/index.ts";
import { realSentences } from "./corpus.ts";
import { shareFound } from "./data.ts";
import { durableSqlite, fts5 } from "./engines.ts";
import { BELAY, type BenchProject, projectWith } from "./project.ts";

const TOP = 10;
const ROUNDS = { rounds: 400, warmUp: 100 };
const COMPARED_QUERIES = 100;

interface Server extends AsyncDisposable {
  recall(query: string): Promise<string[]>;
  residentMegabytes(): number;
}

async function serve({ cwd, env }: BenchProject): Promise<Server> {
  const client = new Client({ name: "bench", version: "1" });
  const transport = new StdioClientTransport({ command: process.execPath, args: [BELAY, "mcp"], cwd, env });
  await client.connect(transport);
  return {
    async recall(query) {
      const answer = await client.callTool({ name: "recall", arguments: { query, limit: TOP } });
      if (answer.isError) throw new Error(JSON.stringify(answer.content));
      return (answer.structuredContent as { results: { id: string }[] }).results.map(({ id }) => id);
    },
    residentMegabytes: () => Number(execFileSync("ps", ["-o", "rss=", "-p", String(transport.pid)])) / 1024,
    [Symbol.asyncDispose]: () => client.close(),
  };
}

async function shareOfExhaustive(server: Server, { store }: BenchProject, queries: string[]): Promise<number> {
  const shares: number[] = [];
  for (const query of queries.slice(-COMPARED_QUERIES)) {
    const best = (await search(store, episodes, query, { limit: TOP, effort: "exhaustive" })).map(({ id }) => id);
    if (best.length > 0) shares.push(shareFound(best, await server.recall(query)));
  }
  return mean(shares);
}

export default async function* (): AsyncGenerator<Result> {
  const { notes, queries } = realSentences();
  const query = (round: number): string => queries[round % queries.length] ?? "";
  const [size, largeSize] = [sized(100_000), sized(1_000_000)];
  const project = await projectWith(notes(size));
  const plain = fts5(notes(size), durableSqlite(join(scratch(), "fts5.db")));
  await using server = await serve(project);

  const { ours, peer } = await race(
    { ours: (round) => server.recall(query(round)), peer: (round) => plain(query(round), TOP) },
    ROUNDS,
  );
  yield {
    measure: `Recall over MCP, ${size} episodes`,
    ours,
    peer: { name: "FTS5 in process", value: peer },
    target: ["speedUp", ">=", 10],
  };
  yield {
    measure: "Share of the exhaustive top ten",
    ours: await shareOfExhaustive(server, project, queries),
    target: ["ours", ">=", 0.95],
  };

  await using largeServer = await serve(await projectWith(notes(largeSize)));
  await using smallServer = await serve(project);
  const { large, small } = await race(
    { large: (round) => largeServer.recall(query(round)), small: (round) => smallServer.recall(query(round)) },
    ROUNDS,
  );
  yield {
    measure: `Recall over MCP, ${largeSize} episodes`,
    ours: large,
    peer: { name: `at ${size}`, value: small },
    target: ["ratio", "<=", 2],
  };
  yield {
    measure: "That server's memory",
    ours: largeServer.residentMegabytes(),
    unit: "MB",
    target: ["ours", "<", 200],
  };
}
