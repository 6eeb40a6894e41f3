import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compareCuts } from '../../web/src/compare/cuts.ts';
import { untangle } from '../../web/src/compare/untangle.ts';
import { arrange, cluster, parse } from '../../web/src/index.ts';
import { linearProjection } from '../../web/src/layout/projection.ts';
import { summarise } from '../../web/src/layout/summary.ts';
import { matchGroups } from '../../web/src/tree/matching.ts';
import { makeData } from '../bench/data.js';

function crossings([left, right]) {
  const ranks = Array.from(left.order, (row) => right.order.indexOf(row));
  return ranks.reduce(
    (sum, rank, i) => sum + ranks.slice(0, i).filter((earlier) => earlier > rank).length,
    0,
  );
}

test('a tree faces itself without a crossing, however its branches were turned', async () => {
  const tree = await cluster(makeData({ kind: 'ratings', n: 200, d: 3 }), { linkage: 'median' });
  const flipped = Array.from({ length: 66 }, (_, i) => 3 * i);
  expect(crossings(await untangle(tree, arrange(tree, { flipped })))).toBe(0);
});

test.each([1, 2, 3])(
  'untangling removes most crossings between two linkages (seed %i)',
  async (seed) => {
    const data = makeData({ kind: 'clustered', n: 150, d: 3, seed });
    const trees = [await cluster(data), await cluster(data, { linkage: 'single' })];
    expect(crossings(await untangle(...trees))).toBeLessThan(crossings(trees) / 2);
  },
);

test('an untangled chain is still drawn in about as many merges as there are pixels', async () => {
  const data = makeData({ kind: 'noise', n: 50_000, d: 3 });
  const [, chain] = await untangle(await cluster(data), await cluster(data, { linkage: 'single' }));
  const rect = { x: 0, y: 0, width: 300, height: 500 };
  const { forks } = summarise(
    chain,
    linearProjection(rect, 'right', { slots: data.n, ceiling: 1 }),
  );
  expect(forks.length).toBeLessThan(5 * rect.height);
});

test('a group with no partner takes a number that is left, so both sides have the same colours', () => {
  const first = Int32Array.of(1, 1, 1, 1, 1, 2, 2, 3);
  const second = Int32Array.of(3, 3, 3, 1, 1, 2, 2, 2);
  expect([...matchGroups(first, second)]).toEqual([1, 1, 1, 3, 3, 2, 2, 2]);
});

test('no renumbering keeps more rows in their groups than the matching does', () => {
  const orders = (left) =>
    left.length === 0
      ? [[]]
      : left.flatMap((x) => orders(left.filter((y) => y !== x)).map((rest) => [x, ...rest]));
  const group = fc.integer({ min: 1, max: 5 });
  fc.assert(
    fc.property(fc.array(fc.tuple(group, group), { minLength: 5, maxLength: 40 }), (rows) => {
      const [first, second] = [0, 1].map((side) => Int32Array.from(rows, (row) => row[side]));
      const kept = (numbers) => numbers.filter((number, row) => number === first[row]).length;
      const all = orders([1, 2, 3, 4, 5]).map((order) => kept(second.map((g) => order[g - 1])));
      const matched = matchGroups(first, second);
      expect(kept(matched)).toBe(Math.max(...all));
      expect(new Set(matched).size).toBe(new Set(second).size);
    }),
    { seed: 1 },
  );
});

test('of the irises in three groups, Ward moves 36', async () => {
  const data = parse(readFileSync('web/src/app/examples/iris.csv', 'utf8'));
  const trees = [await cluster(data), await cluster(data, { linkage: 'ward' })];
  const { moved, groups } = await compareCuts(...trees, 3);
  expect(moved).toHaveLength(36);
  expect(new Set(groups[1])).toEqual(new Set([1, 2, 3]));
});

test('the rows that change group are those that the two cuts place differently', async () => {
  // Complete linkage pairs the third row with the last. Single linkage chains it to the first two.
  const rows = [[0], [2], [5], [9]];
  const trees = [await cluster(rows), await cluster(rows, { linkage: 'single' })];
  expect([...(await compareCuts(...trees, 2)).moved]).toEqual([2]);
  expect(await compareCuts(...trees, 3)).toMatchObject({ value: 1, moved: new Int32Array() });
});
