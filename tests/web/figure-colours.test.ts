import { lab, rgb } from 'd3-color';
import { describe, expect, test } from 'vitest';
import { GROUP_COLOURS, NEUTRAL_COLOUR } from '../../web/src/draw/palette.ts';
import { toStrips } from '../../web/src/draw/strip-scales.ts';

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
  const column = (valueAt, name = 'x') => ({
    name,
    values: Array.from({ length: 100 }, (_, i) => valueAt(i)),
  });
  const ends = ({ key }) => key.ticks.map(([, label]) => label);

  test('rare categories share a colour', () => {
    const [site, sex] = toStrips([
      column((i) => `s${i < 4 ? i : 4 + (i % 11)}`),
      column((i) => 'fm'[i % 2]),
    ]);
    expect(site.colourOf('s0')).toBe(NEUTRAL_COLOUR);
    expect(site.key.categories.at(-1)).toEqual(['other', NEUTRAL_COLOUR]);
    expect(sex.key.categories.map(([name]) => name)).toEqual(['f', 'm']);
  });

  test('no two strips or bars share a colour or a run of shades', () => {
    const many = [0, 1, 2].flatMap(() => [column((i) => `c${i % 9}`), column(String)]);
    const strips = toStrips(many);
    const colours = [...strips, ...toStrips(many, {}, strips)].flatMap(
      ({ key }) => key.categories?.map(([, colour]) => colour) ?? key.colours.at(-1),
    );
    expect(new Set(colours).size).toBe(60);
  });

  test('numbers are shaded, and free text has no strip', () => {
    const numbers = column((i) => ['', 'NA'][i] ?? String(i / 2));
    const strips = toStrips([numbers, column((i) => `note ${i}`)]);
    expect(strips.map(ends)).toEqual([['1', '49.5']]);
    expect(strips[0].colourOf('49.5')).toBe(strips[0].key.colours.at(-1));
    expect(strips[0].colourOf('NA')).toBe('none');
  });

  test.each([
    [['2021-03-01', '2020-12-31T10:00', '2021-01']],
    [['01/03/2021', '31/12/2020', 'na']],
    [['3/1/2021', '12/31/2020', '']],
    [['1.3.2021', '31.12.2020', '1.2.2021']],
  ])('the dates %j are shaded in order', (values) => {
    expect(ends(toStrips([{ name: 'date', values }])[0])).toEqual(['2020-12-31', '2021-03-01']);
  });

  test('a year among dates is shaded, and dates that can be read two ways are not', () => {
    const [mixed, doubtful] = toStrips([
      { name: 'a', values: ['2019', '21/11/2021'] },
      { name: 'b', values: ['01/02/2021', '02/01/2021'] },
    ]);
    expect(ends(mixed)).toEqual(['2019-07-01', '2021-11-21']);
    expect(doubtful.key.categories).toHaveLength(2);
  });

  test('categories take their chosen colours, and a hidden annotation has no strip', () => {
    const strips = toStrips([column((i) => 'ab'[i % 2], 'kept'), column((i) => 'ab'[i % 2])], {
      categoryColours: { kept: { b: '#123456' } },
      hiddenStrips: ['x'],
    });
    expect(strips.map(({ colourOf }) => colourOf('b'))).toEqual(['#123456']);
  });
});
