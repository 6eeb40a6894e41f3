import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cluster } from '../../web/src/engine/cluster.ts';
import { datasetFrom } from '../../web/src/engine/data.ts';
import { parse } from '../../web/src/input/parse.ts';
import { LINKAGES } from '../../web/src/model/method.ts';
import { sampled, withoutPoint, withPoint } from '../../web/src/steps/edit.ts';
import { handout } from '../../web/src/steps/handout.ts';
import { lessonOn } from '../../web/src/steps/lesson.ts';
import { Plane } from '../../web/src/steps/plane.ts';
import { figures } from '../../web/src/steps/words.ts';

const bacteria = parse(readFileSync('tests/fixtures/reference/bacteria.csv', 'utf8'));
const bridge = parse(readFileSync('web/src/app/examples/bridge.csv', 'utf8'));
const SEEDED = { seed: 7, numRuns: 30 };

const coordinate = fc.integer({ min: 0, max: 6 });
const tables = fc
  .array(fc.tuple(coordinate, coordinate), { minLength: 2, maxLength: 12, size: 'max' })
  .map(datasetFrom);

const stepsOf = (lesson) => Array.from({ length: lesson.data.n }, (_, index) => lesson.step(index));

/** Works a sum out as a student would, from the digits that are shown. */
function workOut(sum) {
  const code = sum
    .replace(/max|min/g, 'Math.$&')
    .replace('√', 'Math.sqrt')
    .replaceAll('·', '*')
    .replaceAll('²', '**2')
    .replaceAll('−', '-');
  return new Function(`return ${code}`)();
}

describe.each(LINKAGES)('%s linkage', (linkage) => {
  test('shows sums that come to the entries beside them', async () => {
    const property = fc.asyncProperty(tables, async (data) => {
      for (const [m, { table }] of stepsOf(await lessonOn(data, { linkage })).entries()) {
        const sums = table.rows.flatMap(({ cells }) => cells.filter(({ sum }) => sum));
        expect(sums).toHaveLength(m === 0 ? 0 : data.n - m - 1);
        for (const { sum, text } of sums) expect(workOut(sum)).toBeCloseTo(Number(text), 1);
      }
    });
    await fc.assert(property, SEEDED);
  });

  test('merges at the heights of the tree, each marked in the matrix before', async () => {
    const property = fc.asyncProperty(tables, async (data) => {
      const steps = stepsOf(await lessonOn(data, { linkage }));
      for (const [m, height] of (await cluster(data, { linkage })).height.entries()) {
        const cells = steps[m].table.rows.flatMap((row) => row.cells);
        const marked = cells.filter(({ rank }) => rank === 'smallest');
        expect(marked).toHaveLength(2);
        expect(Number(marked[0].text)).toBeCloseTo(height, 2);
        expect(steps[m + 1].sentence).toContain(`merge at ${figures(height)}`);
      }
    });
    await fc.assert(property, SEEDED);
  });
});

test('CLINK marks the place where each item joins, and no place is lower', async () => {
  const property = fc.asyncProperty(tables, async (data) => {
    const [, ...steps] = stepsOf(await lessonOn(data, { algorithm: 'clink' }));
    for (const { table, sentence } of steps) {
      const places = table.rows.map(({ cells }) => cells[1]).filter(({ text }) => text !== '–');
      const lowest = Math.min(...places.map(({ text }) => Number(text)));
      expect(places.find(({ rank }) => rank)?.text).toBe(String(lowest));
      expect(sentence).toContain(` at ${lowest}.`);
    }
  });
  await fc.assert(property, { ...SEEDED, numRuns: 200 });
});

test('SLINK ends in the exact tree, however ties fall', async () => {
  const property = fc.asyncProperty(tables, async (data) => {
    const lesson = await lessonOn(data, { algorithm: 'slink' });
    expect(lesson.step(data.n - 1).sentence).toContain('SLINK has found the exact tree.');
  });
  await fc.assert(property, { ...SEEDED, numRuns: 100 });
});

test('the bridge chains under single linkage and breaks under complete', async () => {
  const lastTwo = async (linkage) => {
    const lesson = await lessonOn(bridge, { linkage });
    return lesson.step(bridge.n - 2).clusters.map(({ rows }) => rows.length);
  };
  expect(await lastTwo('single')).toEqual([13, 1]);
  expect(await lastTwo('complete')).toEqual([7, 7]);
});

test('a merge below the one before it is called an inversion', async () => {
  const triangle = parse('name,x,y\nA,0,0\nB,2,0\nC,1,1.8');
  const { sentence } = (await lessonOn(triangle, { linkage: 'centroid' })).step(2);
  expect(sentence).toBe('(A, B) and C merge at 1.8, below the last merge: an inversion.');
});

test('given distances keep their digits, and computed ones keep four', () => {
  const shown = [0.1 + 0.2, 12.3456, Math.SQRT2, 123456.789, 0.00012, Infinity].map(figures);
  expect(shown).toEqual(['0.3', '12.3456', '1.414', '123457', '0.00012', '∞']);
});

describe('the handout', () => {
  test('holds every matrix and sum of the bacteria example', async () => {
    const text = handout(await lessonOn(bacteria, {}));
    expect(text.match(/^## .*/gm)).toEqual([
      '## Start',
      ...[1, 2, 3, 4].map((m) => `## Merge ${m} of 4`),
      '## Dendrogram',
    ]);
    expect(text).toContain('| a Bacillus subtilis | 0 | **17** | 21 | 31 | 23 |');
    expect(text).toContain('| c Lactobacillus viridescens | max(21, 30) = 30 | 0 | 28 | 39 |');
    expect(text).toContain('| Lactobacillus viridescens and Acholeplasma modicum | 28 |');
  });

  test('lists edited points in a table that reads back', async () => {
    const edited = withPoint(bridge, bridge.n, [-0.25, 3]);
    const table = handout(await lessonOn(edited, {})).split('\n\n')[2];
    expect(parse(table)).toMatchObject({ labels: edited.labels, values: edited.values });
  });

  test('ends CLINK with both trees', async () => {
    const text = handout(await lessonOn(bacteria, { algorithm: 'clink' }));
    const heights = (title) =>
      text
        .split(`## ${title}`)[1]
        .match(/\d+(?= \|$)/gm)
        .slice(0, 4);
    expect(heights('CLINK’s tree')).toEqual(['17', '30', '34', '43']);
    expect(heights('Exact tree')).toEqual(['17', '23', '28', '43']);
  });

  test('keeps markup in labels as text', async () => {
    const labels = ['<img src=x>', 'a|b', '**c**\n# d', '[e](f)', '$g$'];
    const text = handout(await lessonOn({ ...bacteria, labels }, {}));
    for (const escaped of [
      '\\<img src=x\\>',
      'a\\|b',
      '\\*\\*c\\*\\* # d',
      '\\[e\\](f)',
      '\\$g\\$',
    ]) {
      expect(text).toContain(escaped);
    }
    expect(text).not.toMatch(/[^\\][<[$]|^# d/m);
  });
});

describe('editing', () => {
  test('leaves the given dataset as it was', () => {
    const before = structuredClone(bridge);
    const edited = withoutPoint(withPoint(withPoint(bridge, 1, [5, 6]), bridge.n, [7, 8]), 0);
    expect(edited.labels.join('')).toBe('BCDEFGHIJKLMNO');
    expect([...edited.values.slice(0, 2), ...edited.values.slice(-2)]).toEqual([5, 6, 7, 8]);
    expect(bridge).toEqual(before);
  });

  test('keeps the numbers of unlabelled rows', () => {
    const data = datasetFrom([
      [0, 0],
      [1, 1],
      [2, 2],
    ]);
    expect(withPoint(withoutPoint(data, 0), 2, [3, 3]).labels).toEqual(['2', '3', '4']);
  });

  test('samples distances by their rows', () => {
    const { labels, values } = sampled(bacteria, 3);
    expect(labels).toEqual([0, 2, 4].map((row) => bacteria.labels[row]));
    expect([...values]).toEqual([21, 23, 39]);
  });

  test('puts a point within a few pixels of the hand, at any magnitude', () => {
    const value = fc.tuple(fc.integer({ min: -9, max: 9 }), fc.integer({ min: -6, max: 6 }));
    const number = value.map(([digit, power]) => digit * 10 ** power);
    const points = fc.array(fc.tuple(number, number), { minLength: 2, maxLength: 4 });
    const ranges = [
      [60, 500],
      [200, 0],
    ];
    const property = fc.property(points, fc.boolean(), (at, scaled) => {
      const plane = new Plane(at, ranges, scaled);
      const [x, y] = plane.pixels(plane.point([123, 77]));
      expect(Math.hypot(x - 123, y - 77)).toBeLessThan(3);
      expect(at.every((point) => plane.holds(plane.pixels(point)))).toBe(true);
    });
    fc.assert(property, { ...SEEDED, numRuns: 300 });
  });
});
