import { race } from '../race/race.js';
import { printGrid } from '../race/tables.js';

/** Kinds of data that could flood or stall a fast algorithm, with their numbers of columns. */
const AWKWARD = Object.entries({
  'uneven density': 10,
  noise: 10,
  lattice: 2,
  line: 10,
  'widening gaps': 1,
  sorted: 10,
  duplicates: 10,
  identical: 10,
  binary: 20,
  outlier: 10,
  offset: 10,
  'mixed scales': 10,
  missing: 10,
  circle: 2,
  'heavy tails': 50,
  'star distances': 0,
  'SNP distances': 0,
  'equal distances': 0,
  'non-metric distances': 0,
});

const CASES = AWKWARD.flatMap(([kind, d]) =>
  ['complete', 'single', 'average', 'ward', 'centroid'].map((linkage) => ({
    data: { kind, n: 4000, d },
    method: { linkage },
    must: 1,
    row: kind,
    column: linkage,
  })),
);

export default async () => printGrid('Awkward data, 4,000 rows', await race(CASES));
