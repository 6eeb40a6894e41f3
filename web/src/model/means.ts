import type { Observations } from './dataset.ts';

export interface Means {
  /** NaN for a column in which none of the rows has a value. */
  means: Float64Array;
  /** How many of the rows have a value in each column. */
  counts: Int32Array;
}

/** The mean of each column over some rows. */
export function meansOf(
  { d, values }: Pick<Observations, 'd' | 'values'>,
  rows: Int32Array,
): Means {
  const sums = new Float64Array(d);
  const counts = new Int32Array(d);
  for (const row of rows) {
    for (let column = 0; column < d; column++) {
      const value = values[row * d + column];
      if (Number.isNaN(value)) continue;
      sums[column] += value;
      counts[column]++;
    }
  }
  return { means: sums.map((sum, column) => sum / counts[column]), counts };
}
