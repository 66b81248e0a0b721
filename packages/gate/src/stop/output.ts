const MAX_LENGTH = 3_000;
const FRAME = /^\s+at /;
const IN_LIBRARY = /\bnode_modules\/|\bnode:/;

/** The end of a check's output, from the start of a line. Libraries' stack frames would crowd out the failures. */
export function endOfOutput(output: string): string {
  const lines = output.trimEnd().split("\n");
  const kept = lines.filter((line) => !(FRAME.test(line) && IN_LIBRARY.test(line))).join("\n");
  if (kept.length <= MAX_LENGTH) return kept;
  const end = kept.slice(-MAX_LENGTH);
  return end.slice(end.indexOf("\n") + 1);
}
