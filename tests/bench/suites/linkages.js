import { race } from '../race/race.js';
import { printGrid } from '../race/tables.js';
import { count } from '../report.js';

const CASES = [
  { kind: 'clustered', n: 10_000, d: 10 },
  { kind: 'noise', n: 10_000, d: 10 },
  { kind: 'given distances', n: 5000, d: 10 },
  { kind: 'clustered', n: 1000, d: 10 },
  { kind: 'noise', n: 3000, d: 200 },
].flatMap((data) =>
  ['single', 'average', 'weighted', 'ward', 'centroid', 'median'].map((linkage) => ({
    data,
    method: { linkage },
    must: 2,
    row: `${count(data.n)}${data.kind.endsWith('distances') ? '' : ` × ${data.d}`}, ${data.kind}`,
    column: linkage,
  })),
);

export default async () => printGrid('Other linkages', await race(CASES));
