import type { Actor } from "@belay/contracts";
import {
  type Graduation,
  listPatterns,
  memorySchema,
  type NewEpisode,
  type PreparedWrap,
  prepareWrap,
  recordEpisode,
  type SavedWrap,
  SECTION_SCHEMAS,
  saveWrap,
  type WrapDraft,
} from "@belay/memory";
import type { Store } from "@belay/store";
import type { TestDatabase } from "./databases.ts";
import { tester } from "./notes.ts";

type DraftPattern = NonNullable<WrapDraft["patterns"]>[number];

export const ADA: Actor = { kind: "operator", name: "ada" };
export const POOL_CLAIM = "Checkout timeouts come from the connection pool";

/** A pattern that cites one episode about a pool that ran dry. */
export function poolPattern(episode: string, changes: Partial<DraftPattern> & { why?: string } = {}): DraftPattern {
  const { why = "the pool ran dry", ...rest } = changes;
  return { name: "pool", claim: POOL_CLAIM, evidence: [{ episode, why }], ...rest };
}

/** A memory with a clock of its own, in which an agent records and an operator wraps. */
export class ScratchMemory {
  readonly store: Store;
  readonly #clock: { now: number };
  #incidents = 0;

  constructor(store: Store, clock: { now: number }) {
    this.store = store;
    this.#clock = clock;
  }

  static async on({ open }: TestDatabase): Promise<ScratchMemory> {
    const clock = { now: Date.UTC(2027, 0, 1) };
    return new ScratchMemory(await open({ schemas: [memorySchema], clock: () => clock.now }), clock);
  }

  passDays(days: number): void {
    this.#clock.now += days * 86_400_000;
  }

  async record(content: string, more: Partial<NewEpisode> = {}): Promise<string> {
    return (await recordEpisode(this.store, tester, { content, basis: "witnessed", ...more })).id;
  }

  /** A new occasion on which the pool ran dry. */
  incident(more: Partial<NewEpisode> = {}): Promise<string> {
    return this.record(`The pool ran dry in incident ${++this.#incidents}`, more);
  }

  async prepare(actor = ADA): Promise<PreparedWrap> {
    return (await prepareWrap(this.store, actor, { schema: SECTION_SCHEMAS.partnership })) as PreparedWrap;
  }

  async wrap(draft: Omit<WrapDraft, "token"> = {}, actor = ADA, options = {}): Promise<SavedWrap> {
    const { token } = await this.prepare(actor);
    return (await saveWrap(this.store, actor, { token, ...draft }, options)) as SavedWrap;
  }

  async cite(pattern: DraftPattern): Promise<Graduation | undefined> {
    return (await this.wrap({ patterns: [pattern] })).patterns[0];
  }

  /** Cites a new incident for each name, in each of `wraps` wraps, and returns the incidents. */
  async raise(wraps: number, names = ["pool"], more: Partial<NewEpisode> = {}): Promise<string[]> {
    const cited: string[] = [];
    while (cited.length < wraps) {
      const id = await this.incident(more);
      await this.wrap({ patterns: names.map((name) => poolPattern(id, { name })) });
      cited.push(id);
    }
    return cited;
  }

  async levels(): Promise<Record<string, number>> {
    return Object.fromEntries((await listPatterns(this.store)).map(({ name, level }) => [name, level]));
  }
}
