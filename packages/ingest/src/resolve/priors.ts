import type { EntityType, FieldKind } from "../vocabulary.ts";

/** What is believed of a kind before any data is seen. It decides small inputs, and large ones outweigh it. */
export interface KindPrior {
  /** About how many values such a column takes in the world. */
  variety: number;
  /** How often two records of one entity differ altogether in it. */
  differs: number;
}

export const KIND_PRIORS: Record<FieldKind, KindPrior> = {
  name: { variety: 5_000, differs: 0.02 },
  givenName: { variety: 200, differs: 0.06 },
  familyName: { variety: 1_000, differs: 0.04 },
  email: { variety: 1_000_000, differs: 0.15 },
  phone: { variety: 100_000, differs: 0.15 },
  date: { variety: 3_000, differs: 0.02 },
  address: { variety: 10_000, differs: 0.1 },
  city: { variety: 10, differs: 0.1 },
  postcode: { variety: 300, differs: 0.1 },
  id: { variety: 1_000_000, differs: 0.01 },
  fingerprint: { variety: 26 ** 3, differs: 0.05 },
  category: { variety: 2, differs: 0.1 },
  number: { variety: 10, differs: 0.1 },
  text: { variety: 100, differs: 0.2 },
};

/** A way for two records to agree in several fields at once, and still be two entities. */
export interface Rival {
  /** In these, such a pair agrees as often as a true match does. */
  shares: readonly FieldKind[];
  /** In these it is often partly alike. In any other, it agrees only by chance. */
  resembles?: readonly FieldKind[];
  /** How many such pairs are assumed for each true match, while matches are few. */
  perMatch: number;
  /**
   * How their number is learnt. `within` counts them within sources, where they cannot be taken for two sources'
   * ways of writing one thing, and expects the same rate between sources.
   */
  learnt: "anywhere" | "within" | "fromHouseholds" | "never";
}

/** How often a pair that is partly alike reaches each level. */
export const RESEMBLANCE: readonly number[] = [0.1, 0.1, 0.25, 0.25, 0.3];

const PLACE: readonly FieldKind[] = ["address", "city", "postcode", "phone"];
const HOUSEHOLD: readonly FieldKind[] = [...PLACE, "familyName", "category"];

/** The household comes first, since others are counted from it. */
const OF_PEOPLE = {
  household: { shares: HOUSEHOLD, perMatch: 0.5, learnt: "anywhere" },
  colleagues: { shares: [...PLACE, "category", "text"], perMatch: 0.5, learnt: "anywhere" },
  twins: { shares: [...HOUSEHOLD, "date"], perMatch: 0.04, learnt: "fromHouseholds" },
  parentAndChild: { shares: [...HOUSEHOLD, "givenName"], perMatch: 0.03, learnt: "fromHouseholds" },
  oneMailbox: { shares: [...HOUSEHOLD, "email"], perMatch: 0.02, learnt: "fromHouseholds" },
  namesakes: { shares: ["givenName", "familyName", "name", "city", "category"], perMatch: 0.1, learnt: "never" },
  oneNumber: { shares: ["id", "fingerprint"], perMatch: 0.03, learnt: "never" },
} satisfies Record<string, Rival>;

const OF_THINGS: Record<string, Rival> = {
  neighbours: { shares: [...PLACE, "category"], perMatch: 0.5, learnt: "anywhere" },
  underOneRoof: { shares: PLACE, resembles: ["name"], perMatch: 0.1, learnt: "within" },
  namesakes: { shares: ["name", "text", "city", "category"], perMatch: 0.1, learnt: "within" },
  editions: { shares: ["name", "text"], resembles: ["date", "number"], perMatch: 0.01, learnt: "within" },
  sameMaker: { shares: ["text"], resembles: ["name", "date", "number"], perMatch: 0.02, learnt: "within" },
  oneNumberOrMailbox: { shares: ["id", "fingerprint", "email"], perMatch: 0.03, learnt: "never" },
  siblings: { shares: [], resembles: ["name", "text", "date", "number"], perMatch: 0.1, learnt: "within" },
};

/** Without dates, nothing tells a parent of the same name from a duplicate, so their number is not learnt. */
export function rivalsOf(type: EntityType, kinds: readonly FieldKind[]): Rival[] {
  if (type !== "Person") return Object.values(OF_THINGS);
  if (kinds.includes("date")) return Object.values(OF_PEOPLE);
  return Object.values({ ...OF_PEOPLE, parentAndChild: { ...OF_PEOPLE.parentAndChild, learnt: "never" } });
}
