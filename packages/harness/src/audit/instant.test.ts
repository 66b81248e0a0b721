import { expect, it } from "vitest";
import { parseInstant } from "./instant.ts";

const NOW = Date.parse("2027-03-10T12:00Z");

it.each([
  ["2027-03-02", "start", "2027-03-02T00:00:00.000Z"],
  ["2027-03-02", "end", "2027-03-02T23:59:59.999Z"],
  ["2027-03-02 14:30", "start", "2027-03-02T14:30:00.000Z"],
  ["2027-03-02T14:30:05.123Z", "end", "2027-03-02T14:30:05.123Z"],
  ["2027-03-02T14:30+02:00", "start", "2027-03-02T12:30:00.000Z"],
  ["36h", "start", "2027-03-09T00:00:00.000Z"],
])("reads %s at its %s", (text, edge, instant) => {
  expect(parseInstant(text, edge, NOW).toISOString()).toBe(instant);
});

it.each(["02/03/2027", "2027-02-30", "2027-03-02T25:00", "7", "soon"])("refuses %s rather than guess", (text) => {
  expect(() => parseInstant(text, "start", NOW)).toThrow("is not a time");
});
