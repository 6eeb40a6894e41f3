import { race } from '../race/race.js';
import { printTimes } from '../race/tables.js';

const CASES = [
  ['fold changes', 25_000, 24, {}, 5, 15],
  ['timestamps', 15_000, 10, {}, 10, 25],
  ['timestamps', 15_000, 10, { linkage: 'single' }, 2, 5],
  ['timestamps', 15_000, 10, { linkage: 'ward' }, 2, 5],
  ['skewed counts', 10_000, 50, { metric: 'braycurtis' }, 6, 12],
  ['skewed counts', 10_000, 50, { metric: 'canberra' }, 3, 6],
  ['missing', 12_000, 24, { metric: 'correlation' }, 3, 6],
  ['one missing cell', 5000, 24, { metric: 'spearman' }, 2, 4],
  ['word weights', 5000, 1000, { metric: 'cosine' }, 2, 5],
  ['embeddings', 10_000, 768, { metric: 'cosine' }, 2, 4],
  ['alleles', 2000, 3000, { metric: 'hamming' }, 20, 100],
  ['alleles', 2000, 3000, { metric: 'differences' }, 20, 100],
  ['clustered', 20_000, 2, { metric: 'manhattan' }, 30, 100],
  ['places', 20_000, 2, { metric: 'greatcircle' }, 50, 150],
  ['noise', 2000, 1000, {}, 1, 2],
  ['noise', 1500, 9000, {}, 1, 2],
].map(([kind, n, d, method, must, aim]) => ({ data: { kind, n, d }, method, must, aim }));

export default async () =>
  printTimes("Data shaped like people's own", await race(CASES, { inFull: true }));
