import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { createAnthropic } from "@ai-sdk/anthropic";
import { type Entry, startAgent, type Tool } from "@belay/agent";
import { createLifecycle, type Model, withProject } from "@belay/harness";
import { CANARY, openRunLog, RUN_HOST } from "@belay/harness/run";
import { initProject, planInit } from "@belay/harness/setup";
import { isStepCount, jsonSchema, streamText } from "ai";
import { quantile, type Result, scratch, sized } from "../runner/index.ts";

const SCHEMA = { type: "object", properties: { path: { type: "string" } } } as const;
const answerTo = ({ path }: { path?: unknown }): string => `Done with ${path}.`;

/** Milliseconds for each step: in all, and between the end of one reply and the next request. */
interface Steps {
  whole: number[];
  own: number[];
}

type Loop = (model: Model, tool: string, steps: number, onReply: () => void) => Promise<void>;

const bare: Loop = async (model, tool, steps) => {
  const tools = {
    [tool]: { inputSchema: jsonSchema<{ path: string }>(SCHEMA), execute: async (input: object) => answerTo(input) },
  };
  await streamText({ model, tools, prompt: "Go", stopWhen: isStepCount(steps + 1) }).consumeStream();
};

/** Belay's loop on a new project, with its gate, receipts, audit log and run log all on SQLite. */
const ours: Loop = async (model, name, steps, onReply) => {
  const [cwd, home] = [scratch(), scratch()];
  execFileSync("git", ["init", "--quiet"], { cwd });
  const surroundings = { env: { PATH: process.env.PATH, HOME: home }, hosts: [], trustedTools: [name] };
  const plan = planInit(cwd, surroundings, true);
  await initProject(plan, { hosts: [] }, surroundings, { node: process.execPath, script: "belay" });
  const run: Tool["run"] = async (input) => ({ output: answerTo(input), failed: false });
  await withProject(plan.place, surroundings, async ({ store }) => {
    const agent = await startAgent({
      model,
      lifecycle: createLifecycle({ ...surroundings, opened: { place: plan.place, store } }),
      session: { id: "bench", host: RUN_HOST, cwd, attended: false },
      canary: CANARY,
      tools: [{ name, description: "", inputSchema: SCHEMA, effect: name === "read" ? "none" : "confined", run }],
      log: await openRunLog<Entry>(store, plan.caller, { id: "bench", model: "", cwd, task: "Go", plan: null }),
      caps: { steps: steps + 1 },
      contextTokens: 1_000_000,
      onEvent: ({ type }) => type === "call" && onReply(),
    });
    const outcome = await agent.turn("Go");
    if (outcome.steps !== steps + 1 || outcome.error) throw new Error(`The run fell short: ${outcome.reason}`);
  });
};

async function time(server: Worker, loop: Loop, tool: string, steps: number, into: Steps): Promise<void> {
  server.postMessage({ tool, steps });
  const [url] = await once(server, "message");
  const model = createAnthropic({ apiKey: "scripted", baseURL: `${url}/v1` })("claude-sonnet-4-5");
  const stream = model.doStream.bind(model);
  let [askedAt, repliedAt] = [0, 0];
  model.doStream = (options) => {
    const now = performance.now();
    if (askedAt > 0) into.whole.push(now - askedAt);
    if (repliedAt > 0) into.own.push(now - repliedAt);
    askedAt = now;
    return stream(options);
  };
  await loop(model, tool, steps, () => {
    repliedAt = performance.now();
  });
}

/** The two loops take turns, so that both meet the same machine. */
async function compare(server: Worker, tool: string, steps: number, rounds: number): Promise<[Steps, Steps]> {
  const times: [Steps, Steps] = [
    { whole: [], own: [] },
    { whole: [], own: [] },
  ];
  for (let round = 0; round < rounds; round++) {
    await time(server, ours, tool, steps, times[0]);
    await time(server, bare, tool, steps, times[1]);
  }
  return times;
}

export default async function* (): AsyncGenerator<Result> {
  await using server = new Worker(new URL("./server.ts", import.meta.url));
  const median = (values: number[]): number => quantile(values, 0.5);
  const long = sized(1_000);
  await compare(server, "edit", 50, 2);
  for (const tool of ["read", "edit"]) {
    const few = await compare(server, tool, 10, 20);
    const many = await compare(server, tool, long, 1);
    for (const [steps, [mine, theirs]] of [
      [10, few],
      [long, many],
    ] as const) {
      const peer = { name: "bare AI SDK loop", value: median(theirs.whole) };
      yield {
        unit: "ms",
        measure: `A step that calls ${tool}, of ${steps}`,
        ours: median(mine.whole),
        peer,
        target: ["ratio", "<=", 2],
      };
    }
    yield {
      unit: "ms",
      measure: `The loop's own part of such a step, in the last tenth of ${long}`,
      ours: median(many[0].own.slice(-long / 10)),
      peer: { name: "of 10", value: median(few[0].own) },
      target: ["ratio", "<=", 1.25],
    };
  }
}
