import { digestOf } from "../digest.ts";
import type { Link, Membership } from "../graph/head.ts";
import type { Ruling } from "../graph/rulings.ts";
import { byId } from "../graph/shelf.ts";
import { Groups } from "../resolve/groups.ts";

export function toLink(one: string, other: string, probability: number): Link {
  const [first, second] = one < other ? [one, other] : [other, one];
  return { id: digestOf("link", first, second), one: first, other: second, probability };
}

/** Groups that refuse to join what a person has parted. */
class RuledGroups extends Groups<string> {
  /** For each group, by its first member: which part of each `apart` ruling it holds. */
  readonly #parts = new Map<string, Map<string, number>>();

  /** From now on, no group takes in two of these parts. */
  keepApart({ id, parts }: Ruling): void {
    for (const [part, records] of parts.entries()) {
      for (const record of records) this.#parts.set(this.#first(record), this.#partsOf(record).set(id, part));
    }
  }

  mayJoin(one: string, other: string): boolean {
    const theirs = this.#partsOf(other);
    return [...this.#partsOf(one)].every(([ruling, part]) => (theirs.get(ruling) ?? part) === part);
  }

  override join(one: string, other: string): void {
    const parts = new Map([...this.#partsOf(one), ...this.#partsOf(other)]);
    super.join(one, other);
    if (parts.size > 0) this.#parts.set(this.#first(one), parts);
  }

  #first(record: string): string {
    return this.of(record)[0] as string;
  }

  #partsOf(record: string): Map<string, number> {
    return this.#parts.get(this.#first(record)) ?? new Map();
  }
}

/**
 * The entities and the queue that the resolver's links come to, once people have had their say. A later ruling outranks
 * an earlier one, and any ruling outranks the resolver. `present` holds the ruled records that still exist.
 */
export function settle(
  links: readonly Link[],
  rulings: readonly Ruling[],
  present: ReadonlySet<string>,
): { memberships: Membership[]; queue: Link[] } {
  const groups = new RuledGroups();
  const used: Link[] = [];
  const join = (link: Link): void => {
    if (groups.together(link.one, link.other) || !groups.mayJoin(link.one, link.other)) return;
    groups.join(link.one, link.other);
    used.push(link);
  };
  for (const ruling of rulings.toReversed()) {
    const [one, other] = ruling.parts.map((part) => part.find((record) => present.has(record)));
    if (ruling.verdict === "apart") groups.keepApart(ruling);
    else if (one && other) join({ ...toLink(one, other, 1), ruling: ruling.id });
  }
  const strongestFirst = links.toSorted((one, other) => other.probability - one.probability || byId(one, other));
  for (const link of strongestFirst) if (!link.doubted) join(link);

  const linksOf = Map.groupBy(used, ({ one }) => groups.of(one));
  const memberships = [...linksOf].flatMap(([members, own]) => {
    const entity = members.toSorted()[0] as string;
    return members.map((id) => ({ id, entity, links: id === entity ? own : undefined }));
  });
  const open = strongestFirst.filter(({ doubted, one, other }) => doubted && groups.mayJoin(one, other));
  return { memberships, queue: groups.firstBetweenEach(open) };
}
