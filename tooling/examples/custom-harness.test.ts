import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { runProgram, scratchFolder } from "#testing";
import { startModelServer } from "../model-server/index.ts";

const example = join(import.meta.dirname, "custom-harness.js");

it("is under 60 lines", () => {
  expect(readFileSync(example, "utf8").split("\n").length).toBeLessThan(60);
});

it("pays a small refund, remembers it in the next run, and holds a large one", async () => {
  await using model = await startModelServer();
  const options = { cwd: scratchFolder(), env: { MODEL_URL: `${model.url}/v1`, MODEL: "scripted" } };
  const ask = (task) => runProgram([process.execPath, "--conditions=@belay/source", example, task], options);

  model.play([{ call: "refund", input: { order: "A-1042", amount: 42 } }, { say: "It is on its way." }]);
  expect(await ask("Refund order A-1042")).toMatchObject({
    status: 0,
    stdout: "It is on its way.\nThe log is whole.\n",
  });

  const requests = model.play([{ call: "refund", input: { order: "A-1042", amount: 950 } }]);
  const { stdout } = await ask("Refund the rest of order A-1042");
  expect(JSON.stringify(requests[0])).toContain("Refunded 42 for order A-1042");
  expect(stdout).toMatch(/^Waiting for a person: .*Above 100/);
});
