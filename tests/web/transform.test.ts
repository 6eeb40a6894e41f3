import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cluster, parse, transform } from '../../web/src/index.ts';
import { effectOf } from '../../web/src/model/effects.ts';
import { reference } from './export-support.ts';

const TEXT = 'gene,a,b,c,kind\ng1,0,0,0,x\ng2,1,3,7,y\ng3,4,4,4,x\ng4,15,0,63,z\n';
const genes = parse(TEXT);
const close = (values) => values.map((value) => expect.closeTo(value, 12));
const valuesOf = async (rows, ...steps) => [...(await transform(rows, steps)).values];
const failure = (...args) => transform(...args).then(expect.unreachable, (error) => error);
const checksum = ({ values }) => values.reduce((sum, x, i) => sum + x * (1 + (i % 97)), 0);

// From R 4.2 and vegan's decostand and wisconsin.
test.each([
  [[{ name: 'root', degree: 4 }], 13308.740958975],
  [[{ name: 'presence' }], 9905],
  [[{ name: 'hellinger' }], 3044.71798016666],
  [[{ name: 'root' }, { name: 'wisconsin' }], 992.619750505904],
  [[{ name: 'clr' }], 311.35205987738],
  [[{ name: 'present', of: 'columns', least: 4 }], 31000],
])('the dune meadows under %j are as in R', async (steps, sum) => {
  expect(checksum(await transform(reference('dune'), steps))).toBeCloseTo(sum, 8);
});

test('logs are exact at powers of their base', async () => {
  expect(await valuesOf([[0], [1], [1023]], { name: 'log' })).toEqual([0, 1, 10]);
  expect(await valuesOf([[1], [1000]], { name: 'log', base: 10, plus: 0 })).toEqual([0, 3]);
});

test('missing values stay missing, and count in no sum', async () => {
  const rows = [
    [1, NaN, 3],
    [2, 2, 4],
  ];
  expect(await valuesOf(rows, { name: 'total', of: 'rows', to: 100 })).toEqual([
    25,
    NaN,
    75,
    25,
    25,
    50,
  ]);
  expect(await valuesOf(rows, { name: 'presence' })).toEqual([1, NaN, 1, 1, 1, 1]);
});

test('column z-scores give the tree of the scale option, bit for bit', async () => {
  const wine = reference('wine');
  const scored = await transform(wine, [{ name: 'zscore', of: 'columns' }]);
  expect(await cluster(scored)).toEqual(await cluster(wine, { scale: 'zscore' }));
});

test('names and annotations follow their rows, and each step says what it did', async () => {
  const before = genes.values.slice();
  const done = await transform(genes, [
    { name: 'present', of: 'rows' },
    { name: 'drop', of: 'columns', which: ['b'] },
    { name: 'log' },
    { name: 'zscore', of: 'rows' },
    { name: 'variable', of: 'rows', top: 2 },
  ]);
  expect(done).toMatchObject({
    n: 2,
    d: 2,
    labels: ['g2', 'g4'],
    columns: ['a', 'c'],
    quantity: 'Row z-score',
  });
  expect(done.annotations[0].values).toEqual(['y', 'z']);
  expect([[...done.sourceRows], [...done.sourceColumns]]).toEqual([
    [1, 3],
    [0, 2],
  ]);
  expect(done.steps.map(effectOf)).toEqual([
    'kept 3 of 4 rows',
    'kept 2 of 3 columns',
    'took log2(x + 1) of each value',
    'took z-scores within each row; 1 did not vary, and became 0',
    'kept 2 of 3 rows',
  ]);
  expect(genes.values).toEqual(before);
});

test('of rows that vary equally, the earlier are kept', async () => {
  const rows = [
    [0.1, 0.2, 0.7],
    [0, 0, 0],
    [0.7, 0.1, 0.2],
    [10.2, 10.7, 10.1],
    [0, 5, 9],
  ];
  const done = await transform(rows, [{ name: 'variable', of: 'rows', top: 3 }]);
  expect(done.labels).toEqual(['1', '3', '5']);
});

test('rows of given distances are kept by name, in either Unicode form, or by position', async () => {
  const data = parse(',a,é,c,d\na,0,1,2,3\né,1,0,4,5\nc,2,4,0,6\nd,3,5,6,0');
  const done = await transform(data, [
    { name: 'drop', which: ['c'] },
    { name: 'keep', which: [3, 'e\u0301', 'a', 'c'] },
  ]);
  expect([done.labels, [...done.values]]).toEqual([
    ['a', 'é', 'd'],
    [1, 3, 5],
  ]);
  expect((await failure(data, [{ name: 'log' }])).message).toContain('needs a table of amounts');
});

test('a list means the same when the columns are clustered', async () => {
  const of = fc.constantFrom('rows', 'columns');
  const step = fc.oneof(
    fc.constantFrom({ name: 'log' }, { name: 'hellinger' }, { name: 'wisconsin' }, { name: 'clr' }),
    fc.record({ name: fc.constantFrom('total', 'zscore', 'present'), of }),
    fc.record({ name: fc.constant('variable'), of, top: fc.integer({ min: 2, max: 4 }) }),
    fc.record({ name: fc.constant('drop'), of, which: fc.constant([1]) }),
  );
  const turned = parse(TEXT, { transpose: true });
  const outcome = (data, steps, transposed) =>
    transform(data, steps, { transposed }).then(
      ({ n, d, values, steps }) => ({
        steps,
        values: values.map((x, i) => (transposed ? values[(i % n) * d + Math.floor(i / n)] : x)),
      }),
      ({ code, place, remedies }) => ({ code, step: place.step, remedies }),
    );
  const property = fc.asyncProperty(fc.array(step, { maxLength: 4 }), async (steps) => {
    expect(await outcome(turned, steps, true)).toEqual(await outcome(genes, steps, false));
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

describe('an impossible step', () => {
  const signed = parse('id,x,y\na,0,0\nb,1,2\nc,3,-2.5\n');

  test.each([
    [
      signed,
      [{ name: 'drop', which: ['a'] }, { name: 'log' }],
      /^Transform 2 \(log\): Row “c”, column “y” .*-2.5/,
      { rows: [2], column: 1, step: 1 },
    ],
    [signed, [{ name: 'root' }], /Row “c”, column “y” holds -2.5, and roots need/, { rows: [2] }],
    [genes, [{ name: 'hellinger' }], /Row “g1” sums to 0/, { rows: [0] }],
    [genes, [{ name: 'present', of: 'rows', above: 99 }], /no rows/, { step: 0 }],
    [[[1e300], [1]], [{ name: 'root', degree: 0.5 }], /too large/, { rows: [0] }],
  ])('names its place, and each remedy works: %#', async (data, steps, message, place) => {
    const error = await failure(data, steps);
    expect(error.message).toMatch(message);
    expect(error.place).toMatchObject(place);
    expect(error.remedies.length).toBeGreaterThan(0);
    for (const { transforms } of error.remedies) await transform(data, transforms);
  });

  test('drops empty rows as its first remedy', async () => {
    const { remedies } = await failure(genes, [{ name: 'total', of: 'rows' }]);
    const { values } = await transform(genes, remedies[0].transforms);
    expect([...values.subarray(0, 3)]).toEqual(close([1 / 11, 3 / 11, 7 / 11]));
  });

  test.each(
    [
      { name: 'log' },
      [null],
      [{ name: 'toString' }],
      [{ name: 'log', base: 1 }],
      [{ name: 'log', bass: 2 }],
      [{ name: 'zscore' }],
      [{ name: 'variable', of: 'rows', top: 0 }],
      [{ name: 'keep', which: 'g1' }],
    ].map((steps) => [steps]),
  )('is refused if it is misspelt: %j', async (steps) => {
    expect((await failure(genes, steps)).code).toBe('bad-option');
  });
});
