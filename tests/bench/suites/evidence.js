import { timePage } from '../evidence/page.js';
import { raceAnalyses } from '../evidence/race.js';
import { options } from '../harness.js';

const usual = { kind: 'clustered', d: 10 };
const sizes = (analysis, n) => [n, 10 * n].map((rows) => ({ ...usual, analysis, n: rows }));

export default async () => {
  await raceAnalyses('Evidence for a tree', [
    ...sizes('leaf order', 100),
    { analysis: 'leaf order', kind: 'noise', n: 1000, d: 30 },
    { ...usual, analysis: 'leaf order', n: 10_000, alone: true },
    ...sizes('cophenetic correlation', 1000),
    ...sizes('silhouettes', 1000),
    { ...usual, analysis: 'silhouettes', n: 2000, d: 200 },
    ...sizes('silhouettes against k', 300),
    ...sizes('correlation of two trees', 1000),
    ...sizes('diameters and medoids', 500),
    ...sizes('principal coordinates, Manhattan', 500),
    ...sizes('bootstrap', 100),
  ]);
  if (!options['node-only'])
    await timePage('Evidence in the page, from the click to the last number');
};
