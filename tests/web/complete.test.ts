import { describe, expect, test } from 'vitest';
import { cluster } from '../../web/src/index.ts';
import { makeData } from '../bench/data.js';

// The C++ tests force each stage on small inputs. These reach them through the real WebAssembly,
// at sizes where `auto` chooses them by itself.

const TABLES = [
  ['clustered', 2],
  ['noise', 10],
  ['ratings', 8],
  ['lattice', 3],
  ['binary', 20],
  ['offset', 5],
  ['uneven density', 10],
  ['heavy tails', 24],
];

function euclideanDistances({ n, d, values }) {
  const distances = new Float64Array((n * (n - 1)) / 2);
  for (let a = 0, at = 0; a < n; a++) {
    for (let b = a + 1; b < n; b++) {
      let sum = 0;
      for (let k = 0; k < d; k++) {
        const gap = values[a * d + k] - values[b * d + k];
        sum += gap * gap;
      }
      distances[at++] = Math.sqrt(sum);
    }
  }
  return { kind: 'distances', n, values: distances };
}

describe('auto gives the tree and ties of naive', () => {
  const distances = ['equal', 'non-metric', 'star', 'SNP'].map((kind) => [`${kind} distances`, 0]);
  test.each([...TABLES, ['missing', 6], ...distances])('on %s', async (kind, d) => {
    const data = makeData({ kind, n: 900, d });
    expect(await cluster(data)).toEqual(await cluster(data, { algorithm: 'naive' }));
  });
});

describe('a large table and its distances, which share no search, give one tree', () => {
  test.each(TABLES)('on %s', async (kind, d) => {
    const table = makeData({ kind, n: 7000, d });
    expect(await cluster(table)).toEqual(await cluster(euclideanDistances(table)));
  });
});

test('a metric that cannot prune works past the size of a matrix, on a flood of ties', async () => {
  const n = 36_000;
  const tree = await cluster(makeData({ kind: 'noise', n, d: 1 }), { metric: 'hamming' });
  expect(new Set(tree.height)).toEqual(new Set([1]));
  expect(tree.size).toEqual(Int32Array.from({ length: n - 1 }, (_, merge) => merge + 2));
  expect(tree.ties.length).toBe(n - 2);
});

test('a job past the memory limit is refused with what would fit, and the next one works', async () => {
  const n = 14_000_000;
  const values = new Float64Array(2 * n).map((_, at) => at);
  await expect(cluster({ kind: 'observations', n, d: 2, values })).rejects.toMatchObject({
    code: 'too-large',
    message: expect.stringMatching(/4\.\d GB.* 12,\d{3},\d{3} rows/),
  });
  expect([...(await cluster([[0], [1], [3]])).height]).toEqual([1, 3]);
});
