/** What one reviewer said about one place, as far as merging needs to know. */
export interface Claim {
  /** Who said it. */
  reviewer: string;
  /** Undefined when it is not known. Such a claim is kept, and adds no independence. */
  lineage?: string | undefined;
  text: string;
  path?: string | undefined;
  line?: number | undefined;
}

/** The distinct known lineages among some voices, sorted. */
export function lineagesOf(voices: readonly Pick<Claim, "lineage">[]): string[] {
  return [...new Set(voices.flatMap(({ lineage }) => lineage ?? []))].sort();
}
