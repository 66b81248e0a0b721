import { expect, it } from "vitest";
import * as operations from "../operations/table.ts";
import { OPERATOR_COMMANDS } from "./defences.ts";

it("keeps agents from the command of every operator's operation, and offers none as a tool", () => {
  const theirs = Object.values(operations).filter(({ caller }) => caller === "operator");

  expect(OPERATOR_COMMANDS).toEqual(expect.arrayContaining(theirs.map(({ name }) => name.replaceAll("_", " "))));
  expect(theirs.filter(({ tool }) => tool)).toEqual([]);
});
