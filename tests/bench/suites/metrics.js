import { race } from '../race/race.js';
import { printGrid } from '../race/tables.js';
import { count } from '../report.js';

const each = (metrics, kind, n, d) =>
  metrics.map((metric) => ({
    data: { kind, n, d },
    method: metric === 'minkowski' ? { metric, p: 3 } : { metric },
    must: 2,
    row: `${metric}, ${count(n)} × ${d}, ${kind}`,
  }));

const CASES = [
  ...each(['correlation', 'abscorrelation', 'spearman', 'cosine'], 'clustered', 5000, 200),
  ...each(['sqeuclidean', 'manhattan', 'chebyshev', 'minkowski', 'gower'], 'clustered', 10_000, 10),
  ...each(['canberra', 'braycurtis', 'hamming', 'jaccard'], 'counts', 5000, 50),
];

export default async () => printGrid('Complete linkage with other metrics', await race(CASES));
