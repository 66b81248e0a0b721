import { parentPort } from "node:worker_threads";
import { startModelServer } from "../../model-server/index.ts";

// On a thread of its own, so that its parsing is not counted as the loops' work. Each message starts a script.
const server = await startModelServer();
parentPort?.on("message", ({ tool, steps }: { tool: string; steps: number }) => {
  let step = 0;
  const requests = server.answer(() => {
    requests.length = 0;
    return ++step > steps ? { say: "Done." } : { call: tool, input: { path: `src/file-${step}.ts` } };
  });
  parentPort?.postMessage(server.url);
});
