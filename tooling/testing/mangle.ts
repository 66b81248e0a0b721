import fc from "fast-check";

/** What means something to JSON, YAML, Markdown or a shell, or to nothing at all. */
const SCRAPS = [..."\"'`*&!|>{}[](),:#-?%@\\ \t\r\n\0\u00a0\u2028\ufeff", "\ud800", "---\n", "null", "1e999", "<<: "];

const oddValue: fc.Arbitrary<unknown> = fc.oneof(
  fc.constantFrom(null, "", " ", "\0", "__proto__", "constructor", -1, 1e300, true, [], {}, [null], "[".repeat(2_000)),
  fc.jsonValue({ maxDepth: 2 }),
);

function withPart(value: unknown, route: readonly number[], part: unknown): unknown {
  const [step, ...rest] = route;
  if (step === undefined || typeof value !== "object" || value === null) return part;
  const entries = Object.entries(value).map(([key, old], at, { length }): [string, unknown] => [
    key,
    at === step % length ? withPart(old, rest, part) : old,
  ]);
  return Array.isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
}

/** A sound value with one part, at any depth, replaced or left out. */
function mangledValue(sound: unknown): fc.Arbitrary<unknown> {
  const route = fc.array(fc.nat(), { minLength: 1, maxLength: 8 });
  return fc.tuple(route, fc.option(oddValue, { nil: undefined })).map(([steps, part]) => withPart(sound, steps, part));
}

/** A sound text with a few slips: something put in, a stretch taken out, or its end cut off. */
export function mangledText(sound: string): fc.Arbitrary<string> {
  const slip = fc.tuple(
    fc.noBias(fc.nat(sound.length)),
    fc.constantFrom(0, 0, 1, 5, sound.length),
    fc.constantFrom("", ...SCRAPS),
  );
  return fc
    .array(slip, { minLength: 1, maxLength: 3 })
    .map((slips) => slips.reduce((text, [at, cut, scrap]) => text.slice(0, at) + scrap + text.slice(at + cut), sound));
}

/** A sound value as JSON, damaged in its shape or in its text. */
export function mangledJson(sound: unknown): fc.Arbitrary<string> {
  const reshaped = mangledValue(sound).map((value) => JSON.stringify(value) ?? "");
  return fc.oneof(reshaped, mangledText(JSON.stringify(sound)));
}
