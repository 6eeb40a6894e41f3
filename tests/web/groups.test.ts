import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import {
  cluster,
  cut,
  describeGroups,
  ordinate,
  parse,
  speciesContributions,
} from '../../web/src/index.ts';
import { rowsByGroup } from '../../web/src/tree/cut.ts';
import { profilerOf, ranked } from '../../web/src/tree/traits.ts';
import { makeData } from '../bench/data.js';

const example = (name) => parse(readFileSync(`web/src/app/examples/${name}.csv`, 'utf8'));
const near = (values, digits = 6) => values.map((value) => expect.closeTo(value, digits));

// The expected figures are R's: cmdscale, vegan's simper, and catdes's formula for the v-test.

describe('describeGroups', () => {
  test('gives size, diameter, medoid and the means before scaling', async () => {
    const data = example('usarrests');
    const options = { scale: 'zscore' };
    const groups = cut(await cluster(data, options), { k: 4 });
    const group = (await describeGroups(data, groups, options))[groups[0] - 1];
    expect(group).toMatchObject({ size: 8, medoid: 0, estimated: false });
    expect([group.diameter, ...group.means]).toEqual(
      near([3.2554326, 14.0875, 252.75, 53.5, 24.5375]),
    );
  });

  test('has no means for distances, and keeps the place of a number that no row has', async () => {
    const data = { kind: 'distances', n: 3, values: [2, 9, 8] };
    expect(await describeGroups(data, [1, 1, 3])).toEqual([
      { size: 2, diameter: 2, medoid: 0, estimated: false },
      { size: 0, diameter: Number.NaN, medoid: -1, estimated: false },
      { size: 1, diameter: 0, medoid: 2, estimated: false },
    ]);
  });

  test('leaves missing values out of a mean', async () => {
    const [{ means }] = await describeGroups(
      [
        [1, 1],
        [2, null],
        [6, 2],
      ],
      [1, 1, 1],
    );
    expect([...means]).toEqual([3, 1.5]);
  });

  test('says which groups are estimated', async () => {
    const data = makeData({ kind: 'noise', n: 600, d: 3 });
    const groups = Array.from({ length: 600 }, (_, row) => (row < 20 ? 1 : 2));
    const described = await describeGroups(data, groups, { sampleSize: 100 });
    expect(described.map(({ estimated }) => estimated)).toEqual([false, true]);
  });

  test('refuses groups that do not fit the data', async () => {
    await expect(describeGroups([[1], [2]], [1])).rejects.toMatchObject({ code: 'bad-option' });
    await expect(describeGroups([[1], [2]], [0, 1])).rejects.toMatchObject({ code: 'bad-option' });
  });
});

describe('ordinate', () => {
  test.each([
    ['usarrests', { scale: 'zscore' }, [0.9756604, 1.1220012, 0.6200604, 0.2474413]],
    ['dune', { metric: 'braycurtis' }, [0.3547318, 0.2566724, 0.3992225, 0.2378211]],
    ['eurodist', {}, [2290.2746796, 1798.8029281, 0.6365462, 0.386278]],
  ])('gives cmdscale’s coordinates of %s', async (name, options, expected) => {
    const { x, y, explained, estimated } = await ordinate(example(name), options);
    expect([Math.abs(x[0]), Math.abs(y[0]), ...explained]).toEqual(near(expected));
    expect(estimated).toBe(false);
  });

  test('is exact for Euclidean distances at any size, and else an estimate past the sample', async () => {
    const data = makeData({ kind: 'noise', n: 400, d: 3 });
    expect((await ordinate(data, { sampleSize: 50 })).estimated).toBe(false);
    const map = await ordinate(data, { sampleSize: 50, metric: 'manhattan' });
    expect(map).toMatchObject({ estimated: true, rowsUsed: 50 });
    expect(map.x.every(Number.isFinite)).toBe(true);
  });
});

describe('what sets a group apart', () => {
  test('ranks columns and categories as the v-test does', () => {
    const setosa = new Int32Array(50).map((_, row) => row);
    const traits = ranked(profilerOf(example('iris'))(setosa));
    expect(traits[0]).toMatchObject({ category: 'setosa', inGroup: 1, overall: 1 / 3 });
    expect(traits.slice(1).map(({ strength }) => strength * Math.sqrt(149))).toEqual(
      near([-11.263787, -10.83141, -8.757174, 7.364799], 5),
    );
  });

  test('passes over constant columns and free text', () => {
    const data = {
      kind: 'observations',
      n: 4,
      d: 2,
      values: Float64Array.of(0.1, 1, 0.1, 2, 0.1, 8, 0.1, Number.NaN),
      annotations: [{ name: 'Remark', values: ['a', 'b', 'c', 'd'] }],
    };
    const traits = ranked(profilerOf(data)(Int32Array.of(0, 1)));
    expect(traits.map(({ name, strength }) => [name, strength === 0])).toEqual([
      ['Column 2', false],
      ['Column 1', true],
    ]);
  });

  test('names the letter at a site of an alignment', () => {
    const values = Float32Array.of(1, 4, 1, 4, 1, 2, 1, 2);
    const data = { kind: 'observations', n: 4, d: 2, values, holds: 'nucleotides' };
    expect(profilerOf(data)(Int32Array.of(0, 1))).toMatchObject([
      { name: 'Site 2', category: 'T', inGroup: 1, overall: 0.5 },
    ]);
  });

  test('ranks species by simper’s contributions', async () => {
    const data = example('dune');
    const groups = Int32Array.from({ length: 20 }, (_, row) => (row < 12 ? 1 + (row % 2) : 3));
    const { values } = await speciesContributions(data, groups, { metric: 'braycurtis' });
    const third = values.subarray(60, 90);
    const top = ranked(profilerOf(data)(rowsByGroup(groups)[2]), third).slice(0, 3);
    expect(top.map(({ name }) => name)).toEqual(['Lolipere', 'Poatriv', 'Poaprat']);
    expect(top.map(({ column }) => third[column])).toEqual(near([0.0706044, 0.0629959, 0.0450733]));
  });
});
