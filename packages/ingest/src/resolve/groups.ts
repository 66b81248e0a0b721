/** Things sorted into groups that can be joined. A thing that was never joined is a group by itself. */
export class Groups<T> {
  readonly #groups = new Map<T, T[]>();

  /** The members of a thing's group. */
  of(thing: T): readonly T[] {
    return this.#groups.get(thing) ?? [thing];
  }

  together(one: T, other: T): boolean {
    return this.of(one)[0] === this.of(other)[0];
  }

  join(one: T, other: T): void {
    if (this.together(one, other)) return;
    const [first, second] = [this.#groups.get(one) ?? [one], this.#groups.get(other) ?? [other]];
    const [large, small] = first.length >= second.length ? [first, second] : [second, first];
    this.#groups.set(large[0] as T, large);
    for (const member of small) {
      large.push(member);
      this.#groups.set(member, large);
    }
  }

  /** Of the pairs that span two groups, the first for each two. */
  firstBetweenEach<Pair extends { one: T; other: T }>(pairs: readonly Pair[]): Pair[] {
    const seen = new Set<string>();
    return pairs.filter(({ one, other }) => {
      const between = [this.of(one)[0], this.of(other)[0]].sort().join(" ");
      return !this.together(one, other) && !seen.has(between) && seen.add(between);
    });
  }

  /** Every group of two or more. */
  all(): T[][] {
    return [...new Set(this.#groups.values())];
  }
}
