import { race } from '../race/race.js';

const each = (metrics, data) =>
  metrics.map((metric) => ({
    data,
    method: metric === 'minkowski' ? { metric, p: 3 } : { metric },
    target: 2,
  }));

export default () =>
  race('Complete linkage with other metrics', [
    ...each(['correlation', 'abscorrelation', 'spearman', 'cosine'], {
      kind: 'clustered',
      n: 5000,
      d: 200,
    }),
    ...each(['sqeuclidean', 'manhattan', 'chebyshev', 'minkowski', 'gower'], {
      kind: 'clustered',
      n: 10_000,
      d: 10,
    }),
    ...each(['canberra', 'braycurtis', 'hamming', 'jaccard'], { kind: 'counts', n: 5000, d: 50 }),
  ]);
