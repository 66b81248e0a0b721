/** Whether a name fits a pattern in which `*` stands for any characters. */
export function fits(pattern: string, name: string): boolean {
  if (!pattern.includes("*")) return pattern === name;
  const [head = "", ...rest] = pattern.split("*");
  const tail = rest.pop() ?? "";
  if (!name.startsWith(head)) return false;
  let at = head.length;
  for (const middle of rest) {
    at = name.indexOf(middle, at);
    if (at < 0) return false;
    at += middle.length;
  }
  return name.length - tail.length >= at && name.endsWith(tail);
}

/** A table's entry for a name: its own, or else that of the first pattern that it fits. */
export function entryFor<T>(table: Record<string, T> | undefined, name: string): T | undefined {
  if (!table) return undefined;
  if (Object.hasOwn(table, name)) return table[name];
  return Object.entries(table).find(([pattern]) => fits(pattern, name))?.[1];
}

/** A set of names, from a text that lists them between spaces. */
export function nameSet(names: string): ReadonlySet<string> {
  return new Set(names.trim().split(/\s+/));
}
