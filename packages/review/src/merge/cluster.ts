/**
 * Groups items by average linkage, until no two groups are as similar as `threshold`, and overwrites `rows` as it goes.
 * It follows chains of nearest neighbours, which gives the same groups as always joining the best pair, in quadratic time.
 */
export function cluster(rows: Float32Array[], threshold: number): number[][] {
  const groups = rows.map((_, index) => [index]);
  /** The groups that may yet grow. Each is known by the row that holds its averages. */
  const open = rows.map((_, index) => index);
  const chain: number[] = [];
  const close = (group: number): unknown => open.splice(open.indexOf(group), 1);

  while (open.length > 0) {
    const current = chain.pop() ?? (open.at(-1) as number);
    const previous = chain.at(-1);
    const next = nearest(rows[current] as Float32Array, open, current, previous, threshold);
    if (next === undefined) {
      close(current);
    } else if (next === previous) {
      chain.pop();
      close(current);
      join(rows, groups, open, next, current);
    } else {
      chain.push(current, next);
    }
  }
  const filled = groups.filter((group) => group.length > 0).map((group) => group.sort((one, other) => one - other));
  return filled.sort(([one = 0], [other = 0]) => one - other);
}

/** A tie goes to `previous`, so that a chain cannot run in a circle. */
function nearest(
  row: Float32Array,
  open: readonly number[],
  self: number,
  previous: number | undefined,
  threshold: number,
): number | undefined {
  let found = previous;
  let best = previous === undefined ? threshold : (row[previous] as number);
  for (let at = 0; at < open.length; at++) {
    const other = open[at] as number;
    if ((row[other] as number) > best && other !== self) {
      found = other;
      best = row[other] as number;
    }
  }
  return found;
}

function join(rows: Float32Array[], groups: number[][], open: readonly number[], kept: number, gone: number): void {
  const keptRow = rows[kept] as Float32Array;
  const goneRow = rows[gone] as Float32Array;
  const members = groups[kept] as number[];
  const joining = (groups[gone] as number[]).splice(0);
  const share = members.length / (members.length + joining.length);
  for (let at = 0; at < open.length; at++) {
    const other = open[at] as number;
    const average = share * (keptRow[other] as number) + (1 - share) * (goneRow[other] as number);
    keptRow[other] = average;
    (rows[other] as Float32Array)[kept] = average;
  }
  members.push(...joining);
}
