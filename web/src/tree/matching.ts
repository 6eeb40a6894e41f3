import { munkres } from 'munkres';

/** The rows that a group of the first grouping shares with one of the second. */
interface Overlap {
  first: number;
  second: number;
  rows: number;
}

/** Assignment takes cubic time, so a larger tangle of groups is matched greedily. */
const MOST_ASSIGNED_PAIRS = 250_000;

function overlapsOf(first: Int32Array, second: Int32Array): Overlap[] {
  const overlaps = new Map<number, Overlap>();
  for (let row = 0; row < first.length; row++) {
    const pair = first[row] * (first.length + 1) + second[row];
    const known = overlaps.get(pair);
    if (known) known.rows++;
    else overlaps.set(pair, { first: first[row], second: second[row], rows: 1 });
  }
  return [...overlaps.values()];
}

/** The sets of overlaps that are joined through shared groups. Each can be matched by itself. */
function tangles(overlaps: Overlap[], rows: number): Iterable<Overlap[]> {
  const parent = new Int32Array(2 * rows + 1).map((_, group) => group);
  const root = (group: number): number => {
    let at = group;
    while (parent[at] !== at) at = parent[at] = parent[parent[at]];
    return at;
  };
  for (const { first, second } of overlaps) parent[root(rows + second)] = root(first);
  const byRoot = new Map<number, Overlap[]>();
  for (const overlap of overlaps) {
    const tangle = byRoot.get(root(overlap.first));
    if (tangle) tangle.push(overlap);
    else byRoot.set(root(overlap.first), [overlap]);
  }
  return byRoot.values();
}

/** Pairs of groups in order of preference. The first pair that names a group settles it. */
function bestPairs(tangle: Overlap[]): number[][] {
  const [firsts, seconds] = (['first', 'second'] as const).map((side) => [
    ...new Set(tangle.map((overlap) => overlap[side])),
  ]);
  if (tangle.length === 1 || firsts.length * seconds.length > MOST_ASSIGNED_PAIRS) {
    return tangle.sort((a, b) => b.rows - a.rows).map(({ first, second }) => [first, second]);
  }
  const costs = firsts.map(() => new Int32Array(seconds.length));
  for (const { first, second, rows } of tangle) {
    costs[firsts.indexOf(first)][seconds.indexOf(second)] = -rows;
  }
  return munkres(costs)
    .filter(([i, j]) => costs[i][j] < 0)
    .map(([i, j]) => [firsts[i], seconds[j]]);
}

/**
 * Renumbers a second grouping so that as many rows as possible keep the number, and so the colour,
 * that they have in the first. Groups with no partner take the lowest numbers that are left.
 */
export function matchGroups(first: Int32Array, second: Int32Array): Int32Array {
  const numbers = new Int32Array(first.length + 1);
  const taken = new Uint8Array(first.length + 1);
  for (const tangle of tangles(overlapsOf(first, second), first.length)) {
    for (const [inFirst, inSecond] of bestPairs(tangle)) {
      if (taken[inFirst] || numbers[inSecond]) continue;
      taken[inFirst] = 1;
      numbers[inSecond] = inFirst;
    }
  }
  let free = 0;
  return second.map((group) => {
    if (!numbers[group]) numbers[group] = free = taken.indexOf(0, free + 1);
    return numbers[group];
  });
}
