import { expect, it } from "vitest";
import { sharedTerms, terms } from "./index.ts";

it("folds case and accents, stems, and drops stop words", () => {
  expect(terms("The Café timeouts")).toEqual(terms("cafe timeout"));
});

it("pairs Chinese characters, and keeps the Latin word among them", () => {
  expect(terms("清理redis缓存了")).toEqual(["清理", "redi", "缓存", "存了"]);
});

it("counts a shared term once", () => {
  expect(sharedTerms("pool pool of the dry", "the pools")).toEqual(["pool"]);
});
