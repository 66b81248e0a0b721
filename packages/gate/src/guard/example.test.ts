import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { runProgram } from "#testing";

it("the refund example never says processed, and pays each order once", async () => {
  const example = fileURLToPath(new URL("../../examples/refund-agent.js", import.meta.url));
  const { status, stdout, stderr } = await runProgram([process.execPath, "--conditions=@belay/source", example], {
    env: {},
  });

  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(stdout.match(/(?<=^agent: +)\S.*/gm)).toEqual([
    "Your refund is being reviewed. We will write when it is settled.",
    "Refund re_1001 for $42 is being reviewed.",
    "Your $950 refund awaits a colleague.",
  ]);
  expect(stdout).toMatch(/incident: .*"processed".*\nagent: /);
  expect(stdout).toContain("paid:     42 for A-1042, 950 for B-2210\n");
});
