import { expect, it } from "vitest";
import { Eraser } from "./index.ts";

const CODEWORD = "The codeword is marzipan-otter";

it.each([
  [CODEWORD, 'record "the  codeword\nis Marzipan-Otter." now', 'record "[forgotten]." now'],
  [CODEWORD, String.raw`{"a":"x\nThe codeword is marzipan-otter"}`, String.raw`{"a":"x\n[forgotten]"}`],
  [CODEWORD, "grep marzipan-otter src", "grep [forgotten] src"],
  [CODEWORD, "see marzipan_codeword", "see [forgotten]"],
  [CODEWORD, "Pick a codeword for the release.", "Pick a codeword for the release."],
  [
    "Ada is leaving for Lisbon",
    "Ada moves to Lisbon.\nLisbon is far.",
    "[forgotten] moves to [forgotten].\nLisbon is far.",
  ],
  ["the pool ran dry while checkout timed out under load", "- the pool ran dry while checkout…", "- [forgotten]…"],
  ["the pool ran dry while checkout timed out", "checkout needs a larger pool", "checkout needs a larger pool"],
  ["暗号是杏仁水獭", "记住：暗号是杏仁水獭。", "记住：[forgotten]。"],
  ["Pay [vault:card:aaa] on Monday", "so pay [vault:card:bbb] on Monday", "so [forgotten]"],
])("erases %j from %j", (forgotten, text, erased) => {
  const eraser = new Eraser([forgotten]);
  eraser.keep("Checkout timed out when the pool ran dry");

  expect(eraser.erase(text)).toBe(erased);
  expect(eraser.erase(erased)).toBe(erased);
});
