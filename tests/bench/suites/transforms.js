import { transform } from '../../../dist/lib/index.js';
import { options } from '../harness.js';
import { count, printTable, seconds } from '../report.js';
import { cpuClock, measure } from '../timing.js';

const LISTS = {
  'gene counts': [
    { name: 'total', of: 'columns', to: 1e6 },
    { name: 'present', of: 'rows', above: 1, least: 3 },
    { name: 'log' },
    { name: 'variable', of: 'rows', top: 500 },
    { name: 'zscore', of: 'rows' },
  ],
  'five that keep every row': [
    { name: 'total', of: 'columns', to: 1e6 },
    { name: 'root' },
    { name: 'log' },
    { name: 'zscore', of: 'columns' },
    { name: 'zscore', of: 'rows' },
  ],
};

/** Each row has its own level, over five orders of magnitude. */
function counts(n, d) {
  const noise = (i) => Math.abs(Math.sin(i * 12.9898) * 43758.5453) % 1;
  const values = new Float64Array(n * d).map((_, i) =>
    Math.floor(10 ** (5 * noise(Math.floor(i / d) + 0.5)) * noise(i)),
  );
  return {
    kind: 'observations',
    n,
    d,
    values,
    labels: Array.from({ length: n }, (_, i) => `g${i}`),
  };
}

export default async () => {
  const rows = [];
  for (const n of [6000, 60_000]) {
    const data = counts(n, 100);
    for (const [name, list] of Object.entries(LISTS)) {
      const { first, best } = await measure(
        () => transform(data, list),
        options.cpu ? cpuClock : undefined,
      );
      rows.push({
        Table: `${count(n)} × 100`,
        Transforms: name,
        First: seconds(first),
        Best: seconds(best),
      });
    }
  }
  printTable('Transforms', rows);
};
