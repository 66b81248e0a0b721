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
  /** In these, such a pair agrees as often as a true match does. In the others, only by chance. */
  shares: readonly FieldKind[];
  /** How many such pairs are assumed for each true match, while matches are few. */
  perMatch: number;
  /** Whether the data can show how many there are: in any two sources, or only within one. */
  learnt?: "anywhere" | "within";
}

const PLACE: readonly FieldKind[] = ["address", "city", "postcode", "phone"];
const HOUSEHOLD: readonly FieldKind[] = [...PLACE, "familyName", "category"];

const OF_PEOPLE: Record<string, Rival> = {
  household: { shares: HOUSEHOLD, perMatch: 0.5, learnt: "anywhere" },
  colleagues: { shares: [...PLACE, "category", "text"], perMatch: 0.5, learnt: "anywhere" },
  twins: { shares: [...HOUSEHOLD, "date"], perMatch: 0.04 },
  parentAndChild: { shares: [...HOUSEHOLD, "givenName"], perMatch: 0.03 },
  oneMailbox: { shares: [...HOUSEHOLD, "email"], perMatch: 0.02 },
  namesakes: { shares: ["givenName", "familyName", "name", "city", "category"], perMatch: 0.1 },
};

const OF_THINGS: Record<string, Rival> = {
  neighbours: { shares: [...PLACE, "category"], perMatch: 0.5, learnt: "anywhere" },
  namesakes: { shares: ["name", "text", "city", "category"], perMatch: 0.1, learnt: "within" },
};

export function rivalsOf(type: EntityType): Rival[] {
  return Object.values(type === "Person" ? OF_PEOPLE : OF_THINGS);
}
