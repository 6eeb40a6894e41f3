import { describe, expect, test } from 'vitest';
import { cluster, type Method, parse } from '../../web/src/index.ts';
import { LINKAGES } from '../../web/src/model/method.ts';
import { makeData } from '../bench/data.js';

const table = (...rows: string[]) => parse(['name,a,b,c', ...rows].join('\n'));

describe('an undefined distance is an error that names the rows', () => {
  const cases: [Method, string[], number[]][] = [
    [{ metric: 'correlation' }, ['ash,1,2,4', 'elm,5,5,5', 'oak,3,1,2'], [1]],
    [{ metric: 'abscorrelation' }, ['ash,0.1,0.1,0.1', 'elm,1,2,4', 'oak,7,7,7'], [0, 2]],
    [{ metric: 'spearman' }, ['ash,1,2,4', 'elm,3,1,2', 'oak,2,2,2'], [2]],
    [{ metric: 'correlation' }, ['ash,1,1,4', 'elm,3,1,NA', 'oak,2,5,1'], [0, 1]],
    [{ metric: 'cosine' }, ['ash,1,2,4', 'elm,0,0,0', 'oak,3,1,2'], [1]],
    [{ metric: 'braycurtis' }, ['ash,0,0,0', 'elm,1,2,4', 'oak,0,0,0'], [0, 2]],
    [{ metric: 'braycurtis' }, ['ash,1,0,2', 'elm,1,-2,4', 'oak,3,1,0'], [1]],
    [{ metric: 'euclidean' }, ['ash,1,2,4', 'elm,1,NA,NA', 'oak,NA,1,2'], [1, 2]],
    [{ metric: 'gower' }, ['ash,1,2,4', 'elm,1,NA,NA', 'oak,NA,1,2'], [1, 2]],
  ];
  test.each(cases)('%j on %j', async (method, lines, rows) => {
    const data = table(...lines);
    for (const linkage of ['complete', 'single', 'average'] as const) {
      const error = await cluster(data, { ...method, linkage }).catch((thrown) => thrown);
      expect(error).toMatchObject({ code: 'undefined-distance', place: { rows } });
      for (const row of rows) expect(error.message).toContain(data.labels?.[row]);
    }
  });

  test.each(LINKAGES)('in a large table, under %s linkage', async (linkage) => {
    const rows = Array.from({ length: 900 }, (_, row) => [Math.sin(row), Math.cos(3 * row)]);
    rows[123][0] = rows[789][1] = Number.NaN;
    await expect(cluster(rows, { linkage })).rejects.toMatchObject({ place: { rows: [123, 789] } });
  });
});

test.each(['zscore', 'range'] as const)(
  'a constant column adds nothing under %s',
  async (scale) => {
    const rows = [1, 4, 9, 20, 22].map((x) => [x, x % 3]);
    const padded = rows.map((row) => [...row, 0.1]);
    expect(await cluster(padded, { scale })).toEqual(await cluster(rows, { scale }));
  },
);

test.each<Method>([
  { linkage: 'ward', metric: 'manhattan' },
  { linkage: 'centroid', metric: 'sqeuclidean' },
  { linkage: 'median', metric: 'cosine' },
  { linkage: 'single', algorithm: 'clink' },
  { linkage: 'average', algorithm: 'slink' },
  { metric: 'minkowski', p: 0 },
])('%j is a bad option', async (method) => {
  const data = table('ash,1,2,4', 'elm,3,1,2');
  await expect(cluster(data, method)).rejects.toMatchObject({ code: 'bad-option' });
});

describe.each(LINKAGES.filter((linkage) => linkage !== 'complete'))('%s linkage', (linkage) => {
  test.each([
    ['clustered', 4],
    ['noise', 100],
    ['given distances', 4],
  ])('gives the tree of naive on 600 rows of %s', async (kind, d) => {
    const data = makeData({ kind, n: 600, d });
    const { height, ...shape } = await cluster(data, { linkage });
    const naive = await cluster(data, { linkage, algorithm: 'naive' });
    expect(naive).toMatchObject(shape);
    const errors = height.map((level, m) => Math.abs(level / naive.height[m] - 1));
    expect(Math.max(...errors)).toBeLessThan(1e-11);
  });
});

describe('100,000 rows', () => {
  const data = makeData({ kind: 'clustered', n: 100_000, d: 2 });

  test.each(['single', 'ward', 'centroid', 'median'] as const)('fit under %s', async (linkage) => {
    expect((await cluster(data, { linkage })).size.at(-1)).toBe(100_000);
  });

  test.each(['average', 'weighted'] as const)('are refused under %s', async (linkage) => {
    await expect(cluster(data, { linkage })).rejects.toMatchObject({
      code: 'too-large',
      message: expect.stringContaining('34,156 rows would fit'),
    });
  });
});
