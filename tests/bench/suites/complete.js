import { race } from '../race/race.js';

const entry = (kind, n, d, target, more) => ({ data: { kind, n, d }, target, ...more });

export default () =>
  race('Complete linkage', [
    entry('clustered', 20_000, 2, 50),
    entry('clustered', 20_000, 10, 15),
    entry('noise', 20_000, 10, 15),
    entry('clustered', 10_000, 100, 3),
    entry('noise', 10_000, 100, 3),
    entry('clustered', 2000, 1000, 2),
    entry('noise', 2000, 1000, 2),
    entry('clustered', 1000, 10, 2),
    entry('ratings', 10_000, 8, 3),
    entry('given distances', 10_000, 10, 3),
    entry('clustered', 100_000, 10, 1, { peerRows: 20_000 }),
    entry('noise', 100_000, 10, 1, { peerRows: 20_000 }),
    entry('clustered', 1_000_000, 2, 1.5, { peerRows: 20_000 }),
  ]);
