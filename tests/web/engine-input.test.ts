import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import * as farlink from '../../web/src/index.ts';
import { ALGORITHMS, LINKAGES, METRICS, SCALES } from '../../web/src/model/method.ts';

const { cluster, cut, FarlinkError } = farlink;

const ROWS = [
  [1, 2, 4],
  [2, 7, 1],
  [9, 3, 3.5],
  [4, 4.6, 8],
  [6.1, 1, 2.2],
  [0.5, 3.3, 9.7],
];
const DISTANCES = Array.from({ length: 15 }, (_, i) => 5 + 5 * Math.abs(Math.sin(i * i + 1)));

const table = (changes = {}) => ({
  kind: 'observations',
  n: 6,
  d: 3,
  values: Float64Array.from(ROWS.flat()),
  ...changes,
});
const given = (changes = {}) => ({
  kind: 'distances',
  n: 6,
  values: Float64Array.from(DISTANCES),
  ...changes,
});
const withValue = (data, at, value) => ({
  ...data,
  values: Array.from(data.values).with(at, value),
});
const LABELS = { labels: [...'abcdef'], columns: [...'xyz'] };

describe('is refused with a code and a reason', () => {
  test.each([
    ['nothing', undefined, 'no-data', /Give a dataset/],
    ['text', 'a,b\n1,2', 'no-data', /parse\(\)/],
    ['no rows', [], 'no-data', /no rows/],
    ['one row', [[1, 2]], 'no-data', /only one row/],
    ['no columns', [[], []], 'no-data', /no column/],
    ['a flat list', [1, 2, 3], 'bad-row', /Row 1 is not an array/],
    ['a short row', [[1, 2], [3]], 'bad-row', /Row 2 has 1 value/],
    ['a word in a row', [[1], ['x']], 'bad-cell', /Row 2 has “x”/],
    ['a word among values', withValue(table(), 4, 'x'), 'bad-cell', /Value 5 .* “x”/],
    ['big integers', table({ values: new BigInt64Array(18) }), 'bad-cell', /Value 1/],
    [
      'an infinite cell',
      withValue(table(LABELS), 4, Infinity),
      'bad-cell',
      /“b” has Infinity in column “y”/,
    ],
    [
      'an infinite distance',
      withValue(given(LABELS), 0, Infinity),
      'bad-cell',
      /“a” and “b” is Infinity/,
    ],
    ['a negative distance', withValue(given(LABELS), 14, -1), 'bad-cell', /“e” and “f” is -1/],
    ['a distance of NaN', withValue(given(), 1, NaN), 'missing-pair', /row 1 and row 3/],
    ['a distance of null', withValue(given(), 1, null), 'missing-pair', /row 1 and row 3/],
    ['too few values', table({ n: 7 }), 'bad-row', /18 values.* 21/],
    ['too many distances', given({ n: 5 }), 'bad-row', /15 values.* 10/],
    ['a vast n', given({ n: 2 ** 40 }), 'bad-row', /15 values/],
    ['a fractional n', table({ n: 4.5, d: 4 }), 'bad-row', /whole numbers/],
    ['too few labels', table({ labels: ['a'] }), 'bad-row', /1 labels/],
    ['too few column names', table({ columns: ['x'] }), 'bad-row', /1 column names/],
    [
      'a short annotation',
      table({ annotations: [{ name: 'site', values: ['a'] }] }),
      'bad-row',
      /“site”/,
    ],
    ['rows that no array could hold', [{ length: 2 ** 52 }, []], 'too-large', /memory/],
  ])('data: %s', async (_, data, code, reason) => {
    const error = await cluster(data).catch((error) => error);
    expect(error).toBeInstanceOf(FarlinkError);
    expect(error).toMatchObject({ code, message: expect.stringMatching(reason) });
  });

  test.each([
    [{ linkage: 'Ward' }, /“Ward” is not a known linkage.*ward/],
    [{ metric: 'toString' }, /not a known metric/],
    [{ scale: true }, /not a known scale/],
    [{ algorithm: 'fast' }, /not a known algorithm/],
    [{ metric: 'minkowski', p: '3' }, /exponent/],
    [{ metric: 'minkowski', p: 0 }, /exponent/],
    [{ metric: 'minkowski', p: NaN }, /exponent/],
    [{ algorithm: 'clink', linkage: 'single' }, /CLINK/],
    [{ algorithm: 'slink', linkage: 'complete' }, /SLINK/],
    [{ linkage: 'ward', metric: 'manhattan' }, /Euclidean/],
    [{ method: 'average' }, /“method” is not an option.*linkage/],
    [{ signal: new AbortController() }, /AbortSignal/],
    [{ onProgress: true }, /function/],
    ['average', /Give an object/],
    [null, /Give an object/],
  ])('options: %j', async (options, reason) => {
    await expect(cluster(ROWS, options)).rejects.toMatchObject({
      code: 'bad-option',
      message: expect.stringMatching(reason),
    });
  });
});

test('values of any numeric array, or part of one, give the same tree', async () => {
  const whole = ROWS.flat().map(Math.round);
  const expected = await cluster(table({ values: Float64Array.from(whole) }));
  for (const values of [whole, Int16Array.from(whole), Float64Array.of(9, ...whole).subarray(1)]) {
    expect(await cluster(table({ values }))).toEqual(expected);
  }
});

describe('at the ends of the range of numbers, an answer is right or refused', () => {
  const cases = [
    ...LINKAGES.flatMap((linkage) => [
      ['table', { linkage }],
      ['given', { linkage }],
    ]),
    ...METRICS.filter((metric) => metric !== 'greatcircle').map((metric) => [
      'table',
      { metric, p: 3 },
    ]),
    ...SCALES.map((scale) => ['table', { scale }]),
    ...ALGORITHMS.map((algorithm) => ['table', { algorithm }]),
  ];
  // Powers of two change no digit, so each must give what 1 gives.
  const UNITS = [-1000, -530, -200, 200, 530, 1000, 1020].map((power) => 2 ** power);

  async function answers(kind, unit, options) {
    const data = { table, given }[kind]();
    data.values = data.values.map((value) => value * unit);
    const found = {};
    const note = (name, promise) =>
      promise.then(
        (value) => Object.assign(found, { [name]: value }),
        (error) => expect(error.code).toBe('undefined-distance'),
      );
    await note('tree', cluster(data, options));
    const { tree } = found;
    if (!tree) return found;
    const rounded = (value) => value.toFixed(6);
    await note(
      'fit',
      farlink.copheneticCorrelation(data, tree, options).then(({ value }) => rounded(value)),
    );
    await note(
      'mean',
      farlink.silhouette(data, cut(tree, { k: 2 }), options).then(({ mean }) => rounded(mean)),
    );
    await note(
      'means',
      farlink
        .silhouetteProfile(data, tree, options)
        .then(({ means }) => Array.from(means, rounded)),
    );
    await note(
      'order',
      farlink.optimalLeafOrder(data, tree, options).then(({ order }) => order),
    );
    return { ...found, tree: [tree.left, tree.right, tree.height.every(Number.isFinite)] };
  }

  test.each(cases)('%s %j', async (kind, options) => {
    const usual = await answers(kind, 1, options);
    for (const unit of UNITS) {
      const found = await answers(kind, unit, options);
      expect(usual, `times ${unit}`).toMatchObject(found);
      if (Math.abs(Math.log2(unit)) <= 200) expect(found).toEqual(usual);
    }
  });
});

test.each([
  ['a table', table(), { scale: 'zscore', metric: 'spearman' }],
  ['distances', given(), { linkage: 'ward' }],
])('no call changes %s or the tree', async (_, data, options) => {
  const before = structuredClone(data);
  const tree = await cluster(data, Object.freeze(options));
  const groups = cut(tree, { k: 2 });
  const made = structuredClone([tree, groups]);
  await farlink.copheneticCorrelation(data, tree, options);
  await farlink.silhouetteProfile(data, tree, options);
  await farlink.optimalLeafOrder(data, tree, options);
  await farlink.silhouette(data, groups, options);
  await farlink.farthestPair(data, tree, 4, options);
  await farlink.dominantColumn(data);
  expect(data).toEqual(before);
  expect([tree, groups]).toEqual(made);
});

test.each([
  ['Linkage', LINKAGES],
  ['Metric', METRICS],
  ['Scale', SCALES],
  ['Algorithm', ALGORITHMS],
])('each %s has the name and the place that it has in C++', (type, names) => {
  const header = readFileSync('cpp/include/farlink/method.hpp', 'utf8');
  const listAfter = (start) => header.split(start)[1].split('}')[0].match(/\w+/g);
  expect(listAfter(`k${type}Names{`)).toEqual(names);
  expect(listAfter(`enum class ${type} {`)).toEqual(
    names.map((name) => (name === 'auto' ? 'automatic' : name)),
  );
});
