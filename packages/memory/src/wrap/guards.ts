import { BelayError } from "@belay/contracts";
import { asData, byteLength } from "@belay/text";
import type { Continuity } from "../continuity.ts";
import { PROVEN } from "../pattern.ts";
import { MAX_PROSE_BYTES } from "../render/continuity.ts";
import type { WrapDraft } from "./draft.ts";

export function requireWithinBudget(bytes: number): void {
  if (bytes <= MAX_PROSE_BYTES) return;
  const message = `The sections and durable facts come to ${bytes} bytes, and the frame has room for ${MAX_PROSE_BYTES}. Shorten them and save again.`;
  throw new BelayError("refused", "wrap-too-long", message);
}

function feltBytes({ sections }: Continuity): number {
  const felt = sections.filter(({ role }) => role === "felt");
  return byteLength(felt.map(({ text }) => asData(text)).join(""));
}

function provenNames({ patterns }: Continuity): string[] {
  return patterns.filter(({ level }) => level === PROVEN).map(({ name }) => name);
}

/** What a save cuts to under half, if anything. */
export function findShrinkage(before: Continuity, after: Continuity, { retire = [] }: WrapDraft): string | undefined {
  if (feltBytes(after) < feltBytes(before) / 2) {
    return `the felt layer from ${feltBytes(before)} bytes to ${feltBytes(after)}`;
  }
  const [were, are] = [provenNames(before), provenNames(after)];
  // The only proven pattern must still be able to fall on its evidence.
  const isOneFall = were.length === 1 && !retire.some((name) => were.includes(name));
  if (are.length >= were.length / 2 || isOneFall) return undefined;
  return `the proven patterns from ${were.length} to ${are.length} (${were.filter((name) => !are.includes(name)).join(", ")})`;
}
