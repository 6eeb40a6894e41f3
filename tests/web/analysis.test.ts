import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { MAX_ORDERED_ROWS } from '../../web/src/engine/analysis.ts';
import {
  bootstrapSupport,
  cluster,
  copheneticCorrelation,
  cut,
  cutAgreement,
  dominantColumn,
  farthestPair,
  members,
  optimalLeafOrder,
  parse,
  silhouette,
  silhouetteProfile,
  treeCorrelation,
} from '../../web/src/index.ts';
import { makeData } from '../bench/data.js';
import { codeBlocks } from '../support/manual.ts';

const read = (file) => readFileSync(`tests/fixtures/reference/${file}`, 'utf8');
const cases = JSON.parse(read('cases.json'));
const casesWith = (field) =>
  cases.filter((c) => field in c).map((c) => [`${c.file} ${Object.values(c.options)}`, c]);

async function clustered(file, options = {}) {
  const data = parse(read(file));
  return { data, tree: await cluster(data, options) };
}

/** The distances along an order, under any metric and scale. */
async function distancesBetweenNeighbours(data, order, options) {
  const { n } = data;
  const lengths = [];
  for (let rank = 1; rank < n; rank++) {
    // A chain whose first merge is this pair makes them that merge's farthest members.
    const pair = [order[rank - 1], order[rank]].sort((a, b) => a - b);
    const rest = [...Array(n).keys()].filter((row) => !pair.includes(row));
    const chain = {
      n,
      left: Int32Array.from([pair[0], ...rest]),
      right: Int32Array.from([pair[1], ...rest.map((_, i) => n + i)]),
      height: new Float64Array(n - 1),
    };
    lengths.push((await farthestPair(data, chain, 0, options)).distance);
  }
  return lengths;
}

describe('the reference cases', () => {
  test.each(casesWith('cophenetic'))('cophenetic correlation of %s', async (_, c) => {
    const { data, tree } = await clustered(c.file, c.options);
    const result = await copheneticCorrelation(data, tree, c.options);
    expect(result.value).toBeCloseTo(c.cophenetic, 10);
    expect(result).toMatchObject({ estimated: false, rowsUsed: data.n });
  });

  test.each(casesWith('silhouetteAtK4'))('mean silhouette of %s', async (_, c) => {
    const { data, tree } = await clustered(c.file, c.options);
    const { mean } = await silhouette(data, cut(tree, { k: 4 }), c.options);
    const { means } = await silhouetteProfile(data, tree, c.options);
    expect(mean).toBeCloseTo(c.silhouetteAtK4, 10);
    expect(means[4 - 2]).toBeCloseTo(c.silhouetteAtK4, 10);
  });

  test.each(casesWith('leafOrderCostAtMost'))('leaf order of %s', async (_, c) => {
    const { data, tree } = await clustered(c.file, c.options);
    const { order } = await optimalLeafOrder(data, tree, c.options);
    const lengths = await distancesBetweenNeighbours(data, order, c.options);
    expect(order.toSorted()).toEqual(tree.order.toSorted());
    expect(lengths.reduce((a, b) => a + b)).toBeLessThanOrEqual(c.leafOrderCostAtMost + 1e-9);
  });
});

test('Athens and Lisbon set the height of the last merge of the European cities', async () => {
  const { data, tree } = await clustered('eurodist.csv');
  const { rows, distance } = await farthestPair(data, tree, tree.n - 2);
  expect(rows.map((row) => data.labels[row])).toEqual(['Athens', 'Lisbon']);
  expect(distance).toBe(4532);
  expect(members(tree, tree.left[tree.n - 2])).toContain(rows[0]);
});

test('the best k of well-separated groups is their number', async () => {
  const rows = Array.from({ length: 70 }, (_, i) => [100 * (i % 7), i / 70]);
  expect((await silhouetteProfile(rows, await cluster(rows))).bestK).toBe(7);
});

test('two rows have no best k and no correlation', async () => {
  const rows = [[0], [1]];
  const tree = await cluster(rows);
  expect(await silhouetteProfile(rows, tree)).toMatchObject({ bestK: undefined, estimated: false });
  expect((await copheneticCorrelation(rows, tree)).value).toBeNaN();
});

test('a sample gives a labelled estimate near the exact value, the same for the same seed', async () => {
  const data = makeData({ kind: 'clustered', n: 1200, d: 3 });
  const tree = await cluster(data, { algorithm: 'clink' });
  const sampled = (seed) => copheneticCorrelation(data, tree, { sampleSize: 400, seed });
  const exact = await copheneticCorrelation(data, tree, { sampleSize: Infinity });
  const estimate = await sampled(1);
  expect(estimate).toMatchObject({ estimated: true, rowsUsed: expect.closeTo(400, -2) });
  expect(Math.abs(estimate.value - exact.value)).toBeLessThan(0.03);
  expect(await sampled(1)).toEqual(estimate);
  expect(await sampled(2)).not.toEqual(estimate);
});

test('a tree and its cut agree wholly with themselves, and less with another linkage', async () => {
  const { data, tree } = await clustered('usarrests.csv');
  const single = await cluster(data, { linkage: 'single' });
  const groups = cut(tree, { k: 3 });
  expect((await treeCorrelation(tree, tree)).value).toBeCloseTo(1, 12);
  expect(await cutAgreement(groups, groups)).toBe(1);
  expect((await treeCorrelation(tree, single)).value).toBeLessThan(0.9);
  expect(await cutAgreement(groups, cut(single, { k: 3 }))).toBeLessThan(0.5);
});

test('bootstrap support follows its seed, and is whole at the root', async () => {
  const { data, tree } = await clustered('dune.csv', { metric: 'braycurtis' });
  const support = (seed) => bootstrapSupport(data, tree, { metric: 'braycurtis', seed });
  expect(await support(7)).toEqual(await support(7));
  expect(await support(7)).not.toEqual(await support(8));
  expect((await support(7)).at(-1)).toBe(1);
});

test('assault dominates the arrests until they are scaled, and nothing dominates iris', async () => {
  const arrests = parse(read('usarrests.csv'));
  const { column, share } = await dominantColumn(arrests);
  expect(arrests.columns[column]).toBe('Assault');
  expect(share).toBeCloseTo(0.9565, 4);
  expect(await dominantColumn(arrests, { scale: 'zscore' })).toBeUndefined();
  expect(await dominantColumn(parse(read('iris.csv')))).toBeUndefined();
  expect(await dominantColumn(parse(read('eurodist.csv')))).toBeUndefined();
});

test('optimal leaf order states its limit when it refuses', async () => {
  const data = makeData({ kind: 'identical', n: MAX_ORDERED_ROWS + 1, d: 1 });
  const tree = await cluster(data, { algorithm: 'slink' });
  await expect(optimalLeafOrder(data, tree)).rejects.toMatchObject({
    code: 'too-large',
    message: expect.stringContaining(`at most ${MAX_ORDERED_ROWS.toLocaleString('en')} rows`),
  });
});

describe('bad arguments', async () => {
  const rows = [
    [0, 1],
    [1, 3],
    [5, 2],
    [7, 9],
  ];
  const tree = await cluster(rows);
  test.each([
    ['no tree', () => copheneticCorrelation(rows, undefined), /tree from cluster/],
    ["another table's tree", () => optimalLeafOrder(rows.slice(1), tree), /has 4 rows/],
    ['a cycle', () => treeCorrelation(tree, { ...tree, left: Int32Array.of(6, 6, 6) }), /Merge 0/],
    ['groups from 0', () => silhouette(rows, [0, 0, 1, 1]), /group of row 1 is 0/],
    ['a fractional group', () => silhouette(rows, [1, 1.5, 2, 2]), /group of row 2/],
    ['too few groups', () => cutAgreement([1, 2], [1]), /each of the 2 rows/],
    ['one group', () => silhouette(rows, [1, 1, 1, 1]), /two or more groups/],
    ['a merge past the root', () => farthestPair(rows, tree, 3), /from 0 to 2/],
    ['no replicates', () => bootstrapSupport(rows, tree, { replicates: 0 }), /from 1 to/],
    ['a sample of NaN', () => silhouetteProfile(rows, tree, { sampleSize: NaN }), /sampleSize/],
  ])('%s is refused with the reason', async (_, call, reason) => {
    await expect(call()).rejects.toMatchObject({
      code: 'bad-option',
      message: expect.stringMatching(reason),
    });
  });
});

test.each(['evidence', 'groups'])('the example of docs/%s.md prints what it says', async (page) => {
  const [{ code }] = codeBlocks(`docs/${page}.md`);
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  const folder = mkdtempSync('build/example-');
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(`${folder}/example.js`, code.replace("'farlink'", "'../../web/src/index.ts'"));
  await import(resolve(folder, 'example.js'));
  expect(log.mock.lastCall.join(' ')).toBe(/\/\/ (.*)/.exec(code)[1]);
});
