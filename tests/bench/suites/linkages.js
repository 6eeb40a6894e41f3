import { race } from '../race/race.js';

const MATRIX_FREE = ['single', 'ward', 'centroid', 'median'];

const each = (linkages, data, more) =>
  linkages.map((linkage) => ({ data, method: { linkage }, ...more }));

export default () =>
  race('Other linkages', [
    ...[
      { kind: 'clustered', n: 10_000, d: 10 },
      { kind: 'noise', n: 10_000, d: 10 },
      { kind: 'given distances', n: 10_000, d: 10 },
      { kind: 'clustered', n: 1000, d: 10 },
      { kind: 'noise', n: 3000, d: 200 },
    ].flatMap((data) => each(['average', 'weighted', ...MATRIX_FREE], data, { target: 2 })),
    ...each(MATRIX_FREE, { kind: 'clustered', n: 100_000, d: 10 }, { peerRows: 20_000 }),
  ]);
