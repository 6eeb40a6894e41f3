import { labelOf } from '../model/dataset.ts';
import { FarlinkError } from '../model/error.ts';
import type { Tree } from '../model/tree.ts';

/**
 * The members of a merge as a tree of their own, and the row of the whole that each of its rows is.
 * Other sets of rows are refused.
 */
export function subtree(tree: Tree, members: Int32Array): { tree: Tree; rows: Int32Array } {
  const rows = members.toSorted();
  const ids = new Int32Array(2 * tree.n - 1).fill(-1);
  rows.forEach((row, index) => {
    ids[row] = index;
  });
  const merges: number[] = [];
  for (let merge = 0; merge < tree.n - 1; merge++) {
    if (ids[tree.left[merge]] < 0 || ids[tree.right[merge]] < 0) continue;
    ids[tree.n + merge] = rows.length + merges.push(merge) - 1;
  }
  if (merges.length < rows.length - 1) {
    throw new FarlinkError(
      'bad-option',
      'These rows are not one branch of the whole tree. Open them by themselves.',
    );
  }
  return {
    rows,
    tree: {
      n: rows.length,
      left: Int32Array.from(merges, (merge) => ids[tree.left[merge]]),
      right: Int32Array.from(merges, (merge) => ids[tree.right[merge]]),
      height: Float64Array.from(merges, (merge) => tree.height[merge]),
      size: Int32Array.from(merges, (merge) => tree.size[merge]),
      order: tree.order.map((row) => ids[row]).filter((row) => row >= 0),
      ties: tree.ties
        .filter((merge) => ids[tree.n + merge] >= 0)
        .map((merge) => ids[tree.n + merge] - rows.length),
      labels: Array.from(rows, (row) => labelOf(tree, row)),
    },
  };
}
