import { execFileSync } from 'node:child_process';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { rscript } from '../../web/scripts/tools.mjs';
import { dataCsv } from '../../web/src/export/data.ts';
import { groupsCsv } from '../../web/src/export/groups.ts';
import { linkageCsv } from '../../web/src/export/linkage.ts';
import { methodsText } from '../../web/src/export/methods.ts';
import { arrange, cluster, cut, parse, toNewick } from '../../web/src/index.ts';
import { AWKWARD_LABELS, AWKWARD_TABLE } from '../support/labels.ts';
import { analyse, inFolder, prepare, reference, text } from './export-support.ts';

const bacteria = await analyse({ ...reference('bacteria'), labels: [...'abcde'] }, {}, { k: 2 });
const awkward = await analyse(parse(AWKWARD_TABLE));
const inverted = await cluster(
  [
    [0, 0],
    [2, 0],
    [1, 1.9],
  ],
  { linkage: 'centroid' },
);
const cells = (pieces) => Papa.parse(text(pieces), { skipEmptyLines: true, delimiter: ',' }).data;

/** Each merge takes in one more row. */
function chain(n) {
  const merges = (value) => Int32Array.from({ length: n - 1 }, (_, merge) => value(merge));
  const left = merges((merge) => (merge ? merge + 1 : 0));
  const right = merges((merge) => (merge ? n + merge - 1 : 1));
  const order = Int32Array.from([...left.toReversed(), 1]);
  const height = Float64Array.from(merges((merge) => merge + 1));
  return {
    n,
    left,
    right,
    height,
    size: merges((merge) => merge + 2),
    order,
    ties: new Int32Array(),
  };
}

/** The tips that R's ape reads, and the length of the path between each two. */
function readWithApe(tree) {
  const code = `tree <- ape::read.tree("tree.nwk")
writeLines(c(paste(ape::cophenetic.phylo(tree), collapse = " "), tree$tip.label))`;
  const env = { ...process.env, LC_ALL: 'C.UTF-8' };
  const output = inFolder({ 'tree.nwk': `${toNewick(tree)}\n`, code }, (cwd) =>
    execFileSync(rscript(), ['code'], { cwd, env, encoding: 'utf8' }),
  );
  const [paths, ...tips] = output.trimEnd().split('\n');
  // ape keeps the quotes around a name.
  const unquoted = (tip) => tip.replace(/^'(.*)'$/, '$1');
  return { tips: tips.map(unquoted), paths: paths.split(' ').map(Number) };
}

/** The height at which each two leaves join, in drawn order. */
function joiningHeights(tree) {
  const cuts = Array.from({ length: tree.n }, (_, merges) => cut(tree, { k: tree.n - merges }));
  const order = [...tree.order];
  return order.flatMap((a) =>
    order.map((b) => tree.height[cuts.findIndex((groups) => groups[a] === groups[b]) - 1] ?? 0),
  );
}

describe('Newick', () => {
  test('halves the heights, unless depths are asked for', () => {
    expect(toNewick(bacteria.tree)).toBe('((e:11.5,(a:8.5,b:8.5):3):10,(c:14,d:14):7.5);');
    expect(toNewick(bacteria.tree, { height: 'depth' })).toContain('(c:28,d:28):15');
  });

  test('doubles an apostrophe, as the format asks', () => {
    expect(toNewick(awkward.tree)).toContain(`'O''Brien (a:b); c,d':`);
  });

  test('follows flipped branches', () => {
    expect(toNewick(arrange(bacteria.tree, { flipped: [3] }))).toMatch(/^\(\(c:14,d:14\)/);
  });

  test.each([
    ['cities', async () => cluster(reference('eurodist'))],
    // ape cannot read an apostrophe within a name, however it is written.
    [
      'awkward labels',
      async () => ({
        ...awkward.tree,
        labels: AWKWARD_LABELS.map((label) => label.replace("'", '’')),
      }),
    ],
    ['an inverted tree', async () => ({ ...inverted, labels: ['a', 'b', 'c'] })],
  ])('gives ape our tips and heights: %s', async (_, make) => {
    const tree = await make();
    const { tips, paths } = readWithApe(tree);
    expect(tips).toEqual(Array.from(tree.order, (row) => tree.labels[row]));
    expect(paths).toEqual(joiningHeights(tree).map((height) => expect.closeTo(height, 9)));
  });

  test('writes a chain 50,000 deep', () => {
    const newick = toNewick(chain(50_001));
    expect(newick.match(/\(/g)).toHaveLength(50_000);
    expect(newick).toMatch(/^\(50001:25000,\(50000:24999.5,/);
  });
});

describe('tables', () => {
  test('groups are in the order of the data, with their drawn positions', () => {
    expect(text(groupsCsv(bacteria))).toBe(
      'label,group,position\na,1,2\nb,1,3\nc,2,4\nd,2,5\ne,1,1\n',
    );
  });

  test('no label starts a formula, and the others are as they were', () => {
    for (const pieces of [groupsCsv(awkward), dataCsv(awkward.data)]) {
      const labels = cells(pieces)
        .slice(1)
        .map(([label]) => label);
      expect(labels).toEqual(AWKWARD_LABELS.map((label) => label.replace(/^(?='?[-=+@])/, "'")));
    }
  });

  test('the names of columns and the annotations are guarded too, but numbers are not', () => {
    const annotations = [{ name: '@a', values: [' =1', 'x;=1'] }];
    const values = Float64Array.of(-1.5, -2e-9);
    const data = { kind: 'observations', n: 2, d: 1, values, columns: ['=c'], annotations };
    expect(text(dataCsv(data))).toBe(`label,"'=c","'@a"\n1,-1.5,"' =1"\n2,-2e-9,"x;=1"\n`);
  });

  test('only a file that needs it has the mark by which Excel knows UTF-8', () => {
    expect(text(groupsCsv(awkward))[0]).toBe('\uFEFF');
    expect(text(dataCsv(bacteria.data))[0]).not.toBe('\uFEFF');
  });

  test.each(['eurodist', 'airquality', 'iris'])('exported data read back the same: %s', (name) => {
    const data = reference(name);
    const back = parse(text(dataCsv(data)));
    expect([back.kind, back.values]).toEqual([data.kind, data.values]);
  });

  test('the linkage matrix is SciPy’s', () => {
    expect(text(linkageCsv(bacteria.tree))).toBe('0,1,17,2\n4,5,23,3\n2,3,28,2\n6,7,43,5\n');
  });

  test('pieces join with no row lost or repeated', () => {
    const tree = chain(50_001);
    expect(cells(linkageCsv(tree)).map((row) => Number(row[2]))).toEqual([...tree.height]);
    const rows = cells(groupsCsv({ tree, groups: cut(tree, { k: 2 }) })).slice(1);
    expect(rows.map(([label]) => label - 1)).toEqual([...Array(tree.n).keys()]);
  });
});

describe('the methods sentence', () => {
  test('gives the linkage, the distance, the scaling and the cut', async () => {
    const analysis = await analyse(reference('usarrests'), { scale: 'zscore' }, { height: 4 });
    expect(methodsText(analysis)).toBe(
      'We clustered 50 items hierarchically in Farlink, using complete linkage on Euclidean ' +
        'distances over 4 variables, each standardised to mean 0 and standard deviation 1. ' +
        'The tree was cut at height 4 into 4 groups.',
    );
  });

  test('starts from the raw data, and gives each step in turn', async () => {
    const steps = [
      { name: 'present', of: 'columns', least: 4 },
      { name: 'root' },
      { name: 'wisconsin' },
    ];
    const join = { of: 'rows', unmatched: ['site3'] };
    const analysis = await prepare(reference('dune'), steps, { metric: 'braycurtis' }, join);
    expect(methodsText({ ...analysis, figure: { support: true } })).toBe(
      'Starting from 20 items and 30 variables, we kept the 20 variables with at least 4 values ' +
        'above 0, took the square root of each value, and applied Wisconsin double ' +
        'standardisation (variables by their maxima, then items by their totals). Annotations ' +
        'were matched by name to 19 of 20 items, and were not clustered. We clustered 20 items ' +
        'hierarchically in Farlink, using complete linkage on Bray-Curtis distances over 20 ' +
        'variables. Tied distances, in 1 merge, were resolved by row order. ' +
        'Support for a branch is the share of 100 bootstrap trees, from variables ' +
        'resampled with replacement, that have the same cluster.',
    );
  });

  test('promises the limit of a cut in kilometres only under complete linkage', async () => {
    const places = {
      kind: 'observations',
      n: 3,
      d: 2,
      values: Float64Array.of(0, 0, 0, 0.01, 0, 1),
    };
    const sentence = async (linkage) =>
      methodsText(await analyse(places, { metric: 'greatcircle', linkage }, { height: 2 }));
    expect(await sentence('complete')).toContain(
      'no two items in a group are more than 2 km apart',
    );
    expect(await sentence('average')).toContain('cut at 2 km into 2 groups.');
  });

  test('owns up to CLINK, ties and missing values', async () => {
    const sentence = async (name, method) => methodsText(await analyse(reference(name), method));
    expect(await sentence('bacteria', { algorithm: 'clink' })).toContain('an approximation');
    expect(await sentence('iris')).toContain('resolved by row order');
    expect(await sentence('airquality')).toContain('values were missing');
  });
});
