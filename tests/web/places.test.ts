import { describe, expect, test } from 'vitest';
import { cluster, cut } from '../../web/src/index.ts';
import { applicableMethod } from '../../web/src/model/applicable.ts';
import { placeColumns } from '../../web/src/model/places.ts';

const DEGREE = (6371.0088 * Math.PI) / 180;
const metric = 'greatcircle';
const apart = async (a, b) => (await cluster([a, b], { metric })).height[0];
const places = (rows, more = {}) => ({
  kind: 'observations',
  n: rows.length,
  d: 2,
  values: Float64Array.from(rows.flat()),
  holds: 'places',
  ...more,
});

describe('great-circle kilometres', () => {
  test.each([
    ['along the equator', 0, 10, 0, 55, 45],
    ['across the date line', 0, 179.5, 0, -179.5, 1],
    ['with longitudes to 360', 0, 359, 0, -3, 2],
    ['over a pole', 89, 20, 88, -160, 3],
    ['to the antipode', 30, 40, -30, -140, 180],
    ['over a metre', 51, 7, 51.00001, 7, 0.00001],
  ])('%s', async (_, a, b, c, d, degrees) => {
    expect((await apart([a, b], [c, d])) / (degrees * DEGREE)).toBeCloseTo(1, 7);
  });

  test('a pole is one place, and so are 180° east and west', async () => {
    expect(await apart([90, 10], [90, -123])).toBe(0);
    expect(await apart([12, 180], [12, -180])).toBe(0);
  });

  test.each([
    ['bad-cell', 91, 0, /latitude runs/],
    ['bad-cell', 0, 530_000, /longitude runs/],
    ['undefined-distance', Number.NaN, 5, /missing/],
  ])('%s for %d, %d', async (code, latitude, longitude, message) => {
    await expect(apart([1, 2], [latitude, longitude])).rejects.toMatchObject({
      code,
      message: expect.stringMatching(message),
      place: { rows: [1] },
    });
  });

  test.each([0.01, 180])('give the tree of naive over %d degrees', async (span) => {
    const spread = (i) => Math.round(Math.sin(i * i) * 40) / 80;
    const rows = Array.from({ length: 700 }, (_, i) => [spread(i) * span, spread(i + 0.5) * span]);
    expect(await cluster(rows, { metric })).toEqual(
      await cluster(rows, { metric, algorithm: 'naive' }),
    );
  });
});

test.each([
  [['Lat.', 'Long.'], 0, 1],
  [['stop_lon', 'stop_lat'], 1, 0],
  [['depth', 'decimalLongitude', 'decimalLatitude'], 2, 1],
  [['x', 'y'], 1, 0],
  [['a', 'b'], 0, 1],
])('the headings %j say which column is which', (columns, latitude, longitude) => {
  expect(placeColumns({ d: columns.length, columns })).toEqual({ latitude, longitude });
});

describe('a table of places', () => {
  const rows = [0, 0.01, 0.03].map((east) => [east, 60]);
  const data = places(rows, { columns: ['lon', 'lat'] });

  test('is measured in kilometres with no option', async () => {
    expect([...cut(await cluster(data), { height: 1 })]).toEqual([2, 2, 1]);
    expect(applicableMethod({}, data)).toEqual({ metric });
  });

  test.each([{ linkage: 'ward' }, { scale: 'range' }, { metric: 'euclidean' }])(
    'is plain numbers under %j',
    async (method) => {
      expect(await cluster(data, method)).toEqual(await cluster(rows, method));
      expect(applicableMethod(method, data)).toEqual({ ...method, metric: 'euclidean' });
    },
  );

  test('refuses to be scaled as degrees', async () => {
    await expect(cluster(data, { metric, scale: 'zscore' })).rejects.toMatchObject({
      code: 'bad-option',
    });
  });
});
