import { lab } from 'd3-color';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { toCells } from '../../web/src/draw/cells.ts';
import { colourScaleFor } from '../../web/src/draw/colour-scale.ts';
import { cluster, clusterColumns, distanceMatrix } from '../../web/src/index.ts';
import { COLOUR_SCALES, LIMITS, PALETTES, shadingsFor } from '../../web/src/model/heatmap.ts';
import { SEEDED } from '../support/any-tree.ts';

const table = (d, values) => ({
  kind: 'observations',
  n: values.length / d,
  d,
  values: Float64Array.from(values),
});
const series = (count, valueAt) =>
  Array.from({ length: count }, (_, i) => valueAt(i / (count - 1)));
const scaleOf = (values, settings = {}, monochrome = false) =>
  colourScaleFor(toCells(table(1, values), 'values'), settings, monochrome);
const labels = ({ ticks }) => ticks.toSorted(([a], [b]) => a - b).map(([, label]) => label);

describe('cells', () => {
  test('z-scores divide by n - 1, pass over missing values, and are 0 for a constant', () => {
    const data = table(2, [1, 5, 2, 5, 3, 5, NaN, 5]);
    const { value, missing } = toCells(data, 'columns');
    expect([value(0, 0), value(2, 0), value(3, 0), value(0, 1)]).toEqual([-1, 1, NaN, 0]);
    expect(missing).toBe(true);
    expect(toCells(data, 'rows').value(0, 1)).toBeCloseTo(Math.SQRT1_2);
  });

  test('codes show their distances, or else where they differ from the commonest', () => {
    const data = { ...table(1, [7, 300, 7, NaN]), holds: 'alleles' };
    expect(shadingsFor(data)).toEqual(['distances', 'values']);
    expect(shadingsFor({ ...data, n: 5001 })).toEqual(['values']);
    const { value } = toCells(data, 'values');
    expect([0, 1, 2, 3].map((row) => value(row, 0))).toEqual([0, 1, 0, NaN]);
  });
});

describe('default colours', () => {
  test('skewed counts spread over the scale, and the key is in their own units', () => {
    const counts = series(50_000, (t) => Math.floor(10 ** (4.5 * t)) - 1);
    const scale = scaleOf(counts);
    expect(scale.shareOf(counts[25_000])).toSatisfy((share) => share > 0.4 && share < 0.6);
    expect(labels(scale)).toEqual(expect.arrayContaining(['0', '10', '100', '1000']));
  });

  test('values from −0.2 to 17 are not shaded about zero', () => {
    const { domain, shareOf } = scaleOf(series(200, (t) => 17.2 * t - 0.2));
    expect(domain).toEqual([-0.2, 17]);
    expect(shareOf(0)).toBeLessThan(0.1);
  });

  test('centred values are, and an outlier does not pale them', () => {
    const scale = scaleOf([...series(200, (t) => 4 * t - 2), 1000]);
    expect(labels(scale)).toEqual(['−2', '−1', '0', '0', '1', '≥ 2']);
    expect(scale.shareOf(0)).toBe(0.5);
  });

  test('the few values of a sparse table are told apart', () => {
    const { shareOf } = scaleOf([...Array(1000).fill(0), 1, 2, 3, 4]);
    expect([0, 1, 4].map(shareOf)).toEqual([0, 0.25, 1]);
  });
});

describe('chosen colours', () => {
  test('wide limits about zero are the whole range, on both sides only if it has both signs', () => {
    const wide = { limits: 'wide', colourScale: 'centred' };
    expect(scaleOf([-0.2, 3, 17], wide).domain).toEqual([-17, 17]);
    expect(scaleOf([0.2, 3, 17], wide).domain).toEqual([0.2, 17]);
    const scores = toCells(table(1, [1, 2, 3]), 'columns');
    expect(colourScaleFor(scores, wide).domain).toEqual([-3, 3]);
  });

  test('uneven limits keep zero in the middle of a diverging palette', () => {
    const { shareOf } = scaleOf([1, 2, 3], { palette: 'blue-red', colourMin: -1, colourMax: 4 });
    expect([-1, 0, 2, 4].map(shareOf)).toEqual([0, 0.5, 0.75, 1]);
  });

  test('in black and white, every negative cell is far lighter than every positive one', () => {
    const { colours } = scaleOf([-1, 1], {}, true);
    expect(lab(colours[30]).l - lab(colours[32]).l).toBeGreaterThan(15);
  });

  test('any values under any settings get a rising, finite scale', () => {
    const number = fc.oneof(fc.integer({ min: -3, max: 3 }), fc.float({ noDefaultInfinity: true }));
    const limit = fc.integer({ min: -5, max: 5 });
    const settings = fc.record(
      {
        palette: fc.constantFrom(...PALETTES),
        colourScale: fc.constantFrom(...COLOUR_SCALES),
        limits: fc.constantFrom(...LIMITS),
        colourMin: limit,
        colourMax: limit,
      },
      { requiredKeys: [] },
    );
    const holds = (values, chosen) => {
      const { shareOf, ticks } = scaleOf(values, chosen);
      const shares = [...Float64Array.from(values).sort()].filter(Number.isFinite).map(shareOf);
      expect(shares.every((share, i) => share >= (shares[i - 1] ?? -Infinity))).toBe(true);
      expect(ticks.every(([share, label]) => share >= 0 && share <= 1 && !/N|I/.test(label))).toBe(
        true,
      );
    };
    fc.assert(fc.property(fc.array(number, { minLength: 1 }), settings, holds), SEEDED);
  });
});

test("columns are clustered by the rows' metric, or by Euclidean where that is undefined", async () => {
  const data = table(3, [1, 0, 0, 3, 0, 0]);
  const manhattan = await clusterColumns(data, { metric: 'manhattan' });
  expect([...manhattan.height]).toEqual([0, 4]);
  const euclidean = await clusterColumns(data, { metric: 'braycurtis' });
  expect([euclidean.method.metric, euclidean.height[1]]).toEqual(['euclidean', Math.sqrt(10)]);
  expect(await clusterColumns(table(1, [1, 2]))).toBeUndefined();
});

describe('distanceMatrix', () => {
  test.each([{}, { metric: 'correlation' }, { metric: 'manhattan', scale: 'zscore' }])(
    'under %j gives the distances behind the tree',
    async (method) => {
      const data = table(
        5,
        series(200, (t) => Math.sin(999 * t * t)),
      );
      const { height, order } = await cluster(await distanceMatrix(data, method));
      expect(await cluster(data, method)).toMatchObject({ height, order });
    },
  );

  test('is condensed, and refuses too many rows', async () => {
    expect([...(await distanceMatrix(table(1, [0, 1, 5]))).values]).toEqual([1, 5, 4]);
    await expect(distanceMatrix(table(1, series(5001, Number)))).rejects.toThrow(
      'up to 5,000 rows',
    );
  });
});
