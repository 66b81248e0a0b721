import { expect, it } from "vitest";
import { cells } from "./result.ts";
import { quantile, race } from "./timing.ts";

it("lets a different contender go first in each round", async () => {
  const order: string[] = [];
  await race(
    { a: (round) => order.push(`a${round}`), b: (round) => order.push(`b${round}`) },
    { rounds: 2, warmUp: 1 },
  );

  expect(order).toEqual(["a0", "b0", "b1", "a1", "a2", "b2"]);
});

it("takes quantiles by nearest rank", () => {
  expect([0.5, 0.95].map((share) => quantile([10, 9, 1, 2, 3], share))).toEqual([3, 10]);
});

it("holds a figure, a ratio or a speed-up to its target", () => {
  const result = { measure: "m", ours: 2, peer: { name: "peer", value: 10 } };

  expect(cells({ ...result, target: ["speedUp", ">=", 10] }).slice(3)).toEqual(["5× faster", ">= 10× faster: MISSED"]);
  expect(cells({ ...result, target: ["ratio", "<=", 2] }).slice(3)).toEqual(["0.2×", "<= 2×: met"]);
  expect(cells({ ...result, target: ["ours", ">", 2] })[4]).toBe("> 2: MISSED");
});
