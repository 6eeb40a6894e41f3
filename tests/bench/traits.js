// Tables that mix the traits of people's data at random, each with a method to cluster it by.

import { makeData, randomSource, table } from './data.js';

const GEOMETRIC = ['ward', 'centroid', 'median'];
const LINKAGES = ['single', 'average', 'weighted', 'ward1', ...GEOMETRIC];
const OF_SHAPES = ['cosine', 'correlation', 'abscorrelation', 'spearman'];
const OF_AMOUNTS = ['braycurtis', 'jaccard'];
const OF_CODES = ['hamming', 'differences'];
const METRICS = [
  ...['euclidean', 'sqeuclidean', 'manhattan', 'chebyshev', 'minkowski', 'canberra', 'gower'],
  ...[...OF_SHAPES, ...OF_AMOUNTS, ...OF_CODES, 'greatcircle'],
];

const eachCell =
  (change) =>
  ({ n, d, values }, random) =>
    table(n, d, (i, j) => change(values[i * d + j], i, j, random));

const sparse = (kept) => eachCell((value, _i, _j, random) => (random.uniform() < kept ? value : 0));
const gaps = (share) =>
  eachCell((x, _, j, random) => (j > 2 && random.uniform() < share ? NaN : x));

const copies = (distinct) => (data, random) => {
  const { n, d, values } = data;
  const sources = Array.from({ length: n }, () => random.below(distinct * n));
  return table(n, d, (i, j) => values[sources[i] * d + j]);
};

/** A table has at most one trait of each family, and they apply in this order. */
const FAMILIES = {
  skew: {
    skewed: eachCell((value) => Math.exp(value / 3)),
    whole: eachCell((value) => Math.round(value / 3)),
  },
  scale: {
    'uneven rows'({ n, d, values }, random) {
      const factors = table(n, 1, () => Math.exp(random.normal())).values;
      return table(n, d, (i, j) => factors[i] * values[i * d + j]);
    },
    'uneven columns': eachCell((value, _, j) => value * 10 ** ((j % 7) - 3)),
    timestamps: eachCell((x, _, j, random) => (j > 0 ? x : 1.6e12 + 864e5 * random.below(5))),
    'one huge cell': eachCell((value, i, j) => (i === 7 && j === 1 ? 9.97e36 : value)),
    'missing codes': eachCell((x, _i, _j, random) => (random.uniform() < 0.002 ? -99999999 : x)),
  },
  sparsity: { 'half zeros': sparse(0.5), '97% zeros': sparse(0.03) },
  duplicates: { 'some copies': copies(1), 'many copies': copies(0.05) },
  gaps: {
    'one gap': eachCell((value, i, j) => (i === 11 && j === 1 ? NaN : value)),
    '5% gaps': gaps(0.05),
    '30% gaps': gaps(0.3),
  },
};

/** Changes a table no more than it must for the metric to be defined on it, and to make sense. */
function suited(data, metric, random) {
  let table = data;
  if (OF_AMOUNTS.includes(metric)) table = eachCell(Math.abs)(table);
  if (OF_CODES.includes(metric)) table = eachCell((value) => Math.round(value / 3))(table);
  if ([...OF_SHAPES, ...OF_AMOUNTS, 'canberra'].includes(metric)) {
    const { n, d, values } = table;
    const hasGaps = values.some(Number.isNaN);
    for (let i = 0; i < n; i++) {
      const shared = values.subarray(i * d, i * d + (hasGaps ? 3 : d));
      const present = shared.filter((value) => !Number.isNaN(value));
      if (present.every((value) => value === present[0])) shared[random.below(shared.length)] += 1;
    }
  }
  return table;
}

/** Draws a case: its `name`, its `method`, and a function that makes its data. */
export function drawCase(seed, scale) {
  const random = randomSource(Math.imul(seed, 0x2545f491));
  const pick = (list) => list[random.below(list.length)];
  const linkage = random.below(3) === 0 ? 'complete' : pick(LINKAGES);
  const metric = GEOMETRIC.includes(linkage) ? 'euclidean' : pick(METRICS);
  const isPlaces = metric === 'greatcircle';
  const d = isPlaces
    ? 2
    : pick([...(OF_SHAPES.includes(metric) ? [] : [2]), 6, 12, 24, 60, 200, 1000]);
  const n = Math.round(scale * (d < 200 ? 4000 : d < 1000 ? 2500 : 1200));
  const kind = isPlaces ? 'places' : pick(['clustered', 'noise']);
  const traits = (isPlaces ? [FAMILIES.duplicates] : Object.values(FAMILIES))
    .filter(() => random.uniform() < 0.35)
    .map((family) => pick(Object.entries(family)));
  return {
    name: [`#${seed}: ${n} × ${d}`, kind, ...traits.map(([name]) => name), linkage, metric].join(
      ', ',
    ),
    method: { linkage, metric, ...(metric === 'minkowski' && { p: 3 }) },
    make() {
      const plain = makeData({ kind, n, d, seed });
      return suited(
        traits.reduce((data, [, apply]) => apply(data, random), plain),
        metric,
        random,
      );
    },
  };
}
