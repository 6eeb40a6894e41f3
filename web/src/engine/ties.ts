// Whether the groups depend on the order of the rows, which decides between equally close pairs.

import type { Dataset } from '../model/dataset.ts';
import { linkageOf, type Method } from '../model/method.ts';
import { selectRows } from '../model/select.ts';
import type { Cut, Tree } from '../model/tree.ts';
import { cut, heightGiving } from '../tree/cut.ts';
import { matchGroups } from '../tree/matching.ts';
import { type ClusterOptions, cluster } from './cluster.ts';

export const OTHER_ORDERS = 4;

export interface Reordered {
  tree: Tree;
  /** The row of the data that each row of the tree is. */
  rows: Int32Array;
}

/** Whether another order of the rows could give other groups at this cut into k. */
export function tiesTouch(tree: Tree, at: Cut, k: number, method: Method): boolean {
  if (k === 1 || k === tree.n) return false;
  if (heightGiving(tree, at) === undefined) return true;
  // Single linkage joins the same rows by a given height, whichever tied pair goes first.
  return linkageOf(method) !== 'single' && tree.ties.some((merge) => merge < tree.n - k);
}

/** Seeded, so that the same data always get the same verdict. */
function shuffled(n: number, seed: number): Int32Array {
  const rows = new Int32Array(n);
  for (let row = 0, state = seed; row < n; row++) {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    const place = Math.floor((state / 2 ** 32) * (row + 1));
    rows[row] = rows[place];
    rows[place] = row;
  }
  return rows;
}

export async function reorderedTrees(data: Dataset, options: ClusterOptions): Promise<Reordered[]> {
  const others: Reordered[] = [];
  for (let turn = 0; turn < OTHER_ORDERS; turn++) {
    const rows = shuffled(data.n, Math.imul(turn + 1, 0x9e3779b9));
    const onProgress = (fraction: number) => options.onProgress?.((turn + fraction) / OTHER_ORDERS);
    others.push({ rows, tree: await cluster(selectRows(data, rows), { ...options, onProgress }) });
  }
  return others;
}

/** The rows that the same cut of another tree puts in another group. */
export function movedRows(groups: Int32Array, { tree, rows }: Reordered, at: Cut): Int32Array {
  const other = new Int32Array(tree.n);
  cut(tree, at).forEach((group, index) => {
    other[rows[index]] = group;
  });
  const matched = matchGroups(groups, other);
  return rows.filter((row) => matched[row] !== groups[row]).sort();
}
