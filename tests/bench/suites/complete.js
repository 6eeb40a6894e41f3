import { race } from '../race/race.js';
import { printTimes } from '../race/tables.js';

const CASES = [
  ['clustered', 20_000, 2, 50, 300],
  ['clustered', 20_000, 10, 15, 60],
  ['noise', 20_000, 10, 15, 30],
  ['clustered', 10_000, 100, 3, 10],
  ['noise', 10_000, 100, 3, 10],
  ['clustered', 1000, 10, 2, 6],
  ['ratings', 10_000, 8, 3, 15],
  ['given distances', 10_000, 10, 3, 10],
  ['clustered', 100_000, 10, 1, 4, 20_000],
  ['noise', 100_000, 10, 1, 4, 20_000],
  ['clustered', 1_000_000, 2, 1.5, 6, 20_000],
].map(([kind, n, d, must, aim, peerRows]) => ({ data: { kind, n, d }, must, aim, peerRows }));

export default async () =>
  printTimes('Round clusters and noise', await race(CASES, { inFull: true }));
