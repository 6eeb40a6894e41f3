import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { rscript } from '../../web/scripts/tools.mjs';
import {
  bootstrapSupport,
  cluster,
  copheneticCorrelation,
  cut,
  cutAgreement,
  FarlinkError,
  farthestPair,
  optimalLeafOrder,
  parse,
  silhouette,
  silhouetteProfile,
  treeCorrelation,
} from '../../web/src/index.ts';
import { makeData } from '../bench/data.js';

const expectClose = (found, expected, digits = 10) =>
  expect(Array.from(found)).toEqual(expected.map((value) => expect.closeTo(value, digits)));

describe('R gives the same', () => {
  test.each([
    ['eurodist.csv', {}, 'as.dist(x)'],
    ['usarrests.csv', { scale: 'zscore' }, 'dist(scale(x))'],
    ['airquality.csv', { metric: 'manhattan' }, 'dist(x, "manhattan")'],
    ['dune.csv', { metric: 'braycurtis' }, 'vegan::vegdist(x)'],
    ['iris.csv', {}, 'dist(x)'],
  ])('widths and correlations for %s', async (file, options, distances) => {
    const data = parse(readFileSync(`tests/fixtures/reference/${file}`, 'utf8'));
    const script = `
      x <- matrix(scan("stdin", quiet = TRUE), ${data.n}, byrow = TRUE)
      d <- ${distances}
      complete <- hclust(d)
      widths <- cluster::silhouette(cutree(complete, 5), d)[, "sil_width"]
      means <- sapply(2:12, function(k) mean(cluster::silhouette(cutree(complete, k), d)[, 3]))
      fits <- c(cor(d, cophenetic(complete)), cor(cophenetic(complete), cophenetic(hclust(d, "single"))))
      for (line in list(widths, means, fits)) cat(format(line, digits = 17), "\\n")`;
    const { n, values } = data;
    const cells = data.kind === 'observations' ? values : squareOf(n, values);
    const output = execFileSync(rscript(), ['-e', script], {
      input: cells.join(' '),
      encoding: 'utf8',
    });
    const [widths, means, fits] = output
      .trim()
      .split('\n')
      .map((line) => line.trim().split(/ +/).map(Number));

    const tree = await cluster(data, options);
    const single = await cluster(data, { ...options, linkage: 'single' });
    expectClose((await silhouette(data, cut(tree, { k: 5 }), options)).byRow, widths);
    expectClose((await silhouetteProfile(data, tree, { ...options, maxK: 12 })).means, means);
    const found = [
      await copheneticCorrelation(data, tree, options),
      await treeCorrelation(tree, single),
    ];
    expectClose(
      found.map(({ value }) => value),
      fits,
    );
  });

  function squareOf(n, condensed) {
    const square = new Float64Array(n * n);
    for (let i = 0, at = 0; i < n; i++) {
      for (let j = i + 1; j < n; j++) square[i * n + j] = square[j * n + i] = condensed[at++];
    }
    return square;
  }
});

test('the profile of an inverted tree is that of its cuts', async () => {
  const data = makeData({ kind: 'noise', n: 60, d: 8 });
  const options = { linkage: 'centroid' };
  const tree = await cluster(data, options);
  expect(tree.height.some((height, merge) => height < tree.height[merge - 1])).toBe(true);
  const { means } = await silhouetteProfile(data, tree, options);
  const each = Array.from(means, (_, i) => silhouette(data, cut(tree, { k: i + 2 }), options));
  expectClose(
    means,
    (await Promise.all(each)).map(({ mean }) => mean),
  );
});

describe('a chain', () => {
  /** Points at widening gaps on a line, and their single-linkage tree. */
  function chain(n) {
    const merges = Int32Array.from({ length: n - 1 }, (_, merge) => merge);
    const tree = {
      n,
      left: merges.map((merge) => (merge ? merge + 1 : 0)),
      right: merges.map((merge) => (merge ? n + merge - 1 : 1)),
      height: Float64Array.from(merges, (merge) => 2 * merge + 1),
      size: merges.map((merge) => merge + 2),
    };
    return [makeData({ kind: 'widening gaps', n, d: 1 }), tree];
  }
  const options = { linkage: 'single' };

  test('200,000 deep is judged from a sample', async () => {
    const [data, tree] = chain(200_000);
    const [smallData, smallTree] = chain(2000);
    const estimate = await copheneticCorrelation(data, tree, options);
    expect(estimate).toMatchObject({ estimated: true, rowsUsed: expect.closeTo(5000, -3) });
    expect(estimate.value).toBeCloseTo(
      (await copheneticCorrelation(smallData, smallTree, options)).value,
      1,
    );
    expect((await treeCorrelation(tree, tree)).value).toBeCloseTo(1, 12);
    expect((await silhouetteProfile(data, tree, options)).bestK).toBe(2);
    expect((await farthestPair(data, tree, tree.n - 2, options)).rows).toEqual([199_999, 0]);
  });

  test('3,000 deep is put in order along its line', async () => {
    const [data, tree] = chain(3000);
    const { order } = await optimalLeafOrder(data, tree, options);
    expect(order[0] === 0 ? order : order.toReversed()).toEqual(Int32Array.from(order.keys()));
  });
});

test('identical rows have no fit, no best k and widths of 0', async () => {
  const data = makeData({ kind: 'identical', n: 40, d: 2 });
  const tree = await cluster(data);
  expect((await copheneticCorrelation(data, tree)).value).toBeNaN();
  expect((await silhouetteProfile(data, tree)).bestK).toBeUndefined();
  expect((await silhouette(data, cut(tree, { k: 3 }))).byRow).toEqual(new Float64Array(40));
  expect((await optimalLeafOrder(data, tree)).order.toSorted()).toEqual(tree.order.toSorted());
});

test.each(['clustered', 'noise', 'uneven density', 'outlier'])(
  'estimates on %s data are near the exact values',
  async (kind) => {
    const data = makeData({ kind, n: 8000, d: 4 });
    const tree = await cluster(data);
    const measures = async (sampleSize) => [
      (await copheneticCorrelation(data, tree, { sampleSize })).value,
      (await treeCorrelation(tree, await cluster(data, { linkage: 'single' }), { sampleSize }))
        .value,
      ...(await silhouetteProfile(data, tree, { sampleSize, maxK: 20 })).means,
    ];
    const exact = await measures(Infinity);
    const errors = (await measures(2000)).map((value, i) => Math.abs(value - exact[i]));
    expect(Math.max(...errors)).toBeLessThan(0.03);
  },
);

test('a damaged tree or grouping gets an answer or a coded error', async () => {
  const data = makeData({ kind: 'ratings', n: 7, d: 2 });
  const good = await cluster(data);
  const id = fc.oneof(fc.integer({ min: -1, max: 13 }), fc.integer());
  const damage = (part, values) =>
    fc.oneof(
      fc.constant(good[part]),
      fc.tuple(fc.nat(5), values).map(([at, value]) => good[part].with(at, value)),
      fc.array(values, { maxLength: 8 }).map((list) => good[part].constructor.from(list)),
    );
  const trees = fc.record({
    n: fc.oneof({ arbitrary: fc.constant(7), weight: 5 }, { arbitrary: id, weight: 1 }),
    left: damage('left', id),
    right: damage('right', id),
    height: damage('height', fc.double()),
  });
  const groupings = fc.array(fc.integer({ min: 0, max: 8 }), { minLength: 6, maxLength: 8 });
  const outcomes = new Set();
  const property = fc.asyncProperty(trees, groupings, id, async (tree, groups, number) => {
    const calls = await Promise.allSettled([
      copheneticCorrelation(data, tree, { sampleSize: number }),
      silhouetteProfile(data, tree, { maxK: number }),
      bootstrapSupport(data, tree, { replicates: 2, seed: number }),
      optimalLeafOrder(data, tree),
      farthestPair(data, tree, number),
      treeCorrelation(tree, good),
      silhouette(data, groups, { sampleSize: number }),
      cutAgreement(groups, cut(good, { k: 3 })),
    ]);
    for (const [call, { status, reason }] of calls.entries()) {
      outcomes.add(`${call} ${status}`);
      if (reason) expect(reason).toBeInstanceOf(FarlinkError);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 1500 });
  expect(outcomes.size).toBe(2 * 8);
});
