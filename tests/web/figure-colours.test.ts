import { lab, rgb } from 'd3-color';
import { describe, expect, test } from 'vitest';
import { toCells } from '../../web/src/draw/cells.ts';
import { clusterColumns } from '../../web/src/draw/column-tree.ts';
import { GROUP_COLOURS, NEUTRAL_COLOUR } from '../../web/src/draw/palette.ts';
import { toStrips } from '../../web/src/draw/strips.ts';

// Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
const VISIONS = {
  usual: [1, 0, 0, 0, 1, 0, 0, 0, 1],
  protanopia: [0.152, 1.053, -0.205, 0.115, 0.786, 0.099, -0.004, -0.048, 1.052],
  deuteranopia: [0.367, 0.861, -0.228, 0.28, 0.673, 0.047, -0.012, 0.043, 0.969],
  tritanopia: [1.256, -0.077, -0.179, -0.078, 0.931, 0.148, 0.005, 0.691, 0.304],
};

function seen(colour, matrix) {
  const { r, g, b } = rgb(colour);
  const linear = [r, g, b].map((channel) => (channel / 255) ** 2.2);
  const mixed = [0, 3, 6].map((row) => linear.reduce((sum, x, i) => sum + x * matrix[row + i], 0));
  return lab(rgb(...mixed.map((x) => 255 * Math.min(1, Math.max(0, x)) ** (1 / 2.2))));
}

describe.each(Object.entries(VISIONS))('with %s vision', (_, matrix) => {
  const colours = GROUP_COLOURS.map((colour) => seen(colour, matrix));
  const gap = (x, y) => Math.hypot(x.l - y.l, x.a - y.a, x.b - y.b);

  test('each of thirty groups differs plainly from the next', () => {
    expect(new Set(GROUP_COLOURS).size).toBe(30);
    const gaps = colours.map((colour, i) => gap(colour, colours[(i + 1) % 30]));
    expect(Math.min(...gaps)).toBeGreaterThan(20);
  });

  test('the first six groups all differ', () => {
    const gaps = colours.slice(0, 6).flatMap((x, i) => colours.slice(0, i).map((y) => gap(x, y)));
    expect(Math.min(...gaps)).toBeGreaterThan(10);
  });
});

describe('strips', () => {
  const column = (valueAt) => ({
    name: 'x',
    values: Array.from({ length: 100 }, (_, i) => valueAt(i)),
  });

  test('rare categories share a colour, and two strips do not', () => {
    const [site, sex] = toStrips([
      column((i) => `s${i < 4 ? i : 4 + (i % 11)}`),
      column((i) => 'fm'[i % 2]),
    ]);
    expect(site.colourOf('s0')).toBe(NEUTRAL_COLOUR);
    expect(site.key.categories.at(-1)).toEqual(['other', NEUTRAL_COLOUR]);
    expect(sex.key.categories.map(([name]) => name)).toEqual(['f', 'm']);
    const [first, second] = toStrips([column((i) => 'ab'[i % 2]), column((i) => 'ab'[i % 2])]);
    expect(first.colourOf('a')).not.toBe(second.colourOf('a'));
  });

  test('numbers are shaded, and free text has no strip', () => {
    const strips = toStrips([column((i) => (i ? String(i / 2) : '')), column((i) => `note ${i}`)]);
    expect(strips.map(({ key }) => key.domain)).toEqual([[0.5, 49.5]]);
    expect(strips[0].colourOf('49.5')).toBe(strips[0].key.colours.at(-1));
  });
});

describe('heatmap', () => {
  const table = (d, ...values) => ({
    kind: 'observations',
    n: values.length / d,
    d,
    values: Float64Array.from(values),
  });

  test('z-scores divide by n - 1, pass over missing values, and are 0 for a constant', () => {
    const data = table(2, 1, 5, 2, 5, 3, 5, NaN, 5);
    const { value, missing } = toCells(data, 'columns');
    expect([value(0, 0), value(2, 0), value(3, 0), value(0, 1), missing]).toEqual([
      -1,
      1,
      NaN,
      0,
      true,
    ]);
    expect(toCells(data, 'rows').value(0, 1)).toBeCloseTo(Math.SQRT1_2);
  });

  test('values of both signs are shaded about zero', () => {
    expect(toCells(table(1, -1, 4), 'values').domain).toEqual([-4, 4]);
  });

  test("columns are clustered by the rows' metric, or by Euclidean where that is undefined", async () => {
    const data = table(3, 1, 0, 0, 3, 0, 0);
    const manhattan = await clusterColumns(data, { metric: 'manhattan' });
    expect([...manhattan.height]).toEqual([0, 4]);
    const euclidean = await clusterColumns(data, { metric: 'braycurtis' });
    expect([euclidean.method.metric, euclidean.height[1]]).toEqual(['euclidean', Math.sqrt(10)]);
    expect(await clusterColumns(table(1, 1, 2))).toBeUndefined();
  });
});
