import { type Silhouette, silhouette } from '../engine/analysis.ts';
import type { JobControl } from '../model/method.ts';
import type { Subject } from './subject.ts';

/** The silhouettes of a cut, sorted for showing. */
export interface Widths extends Silhouette {
  groups: Int32Array;
  /** The number of rows in group g is at g - 1. */
  sizes: Int32Array;
  /** The rows that were measured, narrowest first. */
  rows: number[];
}

export async function measureWidths(
  { data, method }: Subject,
  groups: Int32Array,
  control: JobControl,
): Promise<Widths> {
  const result = await silhouette(data, groups, { ...method, ...control });
  const { byRow, byGroup } = result;
  const sizes = new Int32Array(byGroup.length);
  const rows: number[] = [];
  for (let row = 0; row < data.n; row++) {
    sizes[groups[row] - 1]++;
    if (!Number.isNaN(byRow[row])) rows.push(row);
  }
  return { ...result, groups, sizes, rows: rows.sort((a, b) => byRow[a] - byRow[b]) };
}
