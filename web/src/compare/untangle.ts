import { type Placement, place } from '../layout/placement.ts';
import type { Tree } from '../model/tree.ts';
import { reorder } from '../tree/arrange.ts';
import { sizeOf } from '../tree/members.ts';
import { paced } from './pace.ts';
import { MOST_LINES } from './tanglegram.ts';

/** The right tree turns first and last. More turns than this seldom remove a crossing. */
const TURNS = 5;

/** Two trees of the same rows, turned toward each other so that few lines between them cross. */
export async function untangle(
  left: Tree,
  right: Tree,
  signal?: AbortSignal,
): Promise<Placement[]> {
  const step = <Result>(walk: () => Result) => paced(left.n, signal, walk);
  const trees = [left, right];
  for (let turn = 1; turn <= TURNS; turn++) {
    const side = turn % 2;
    const sums = await step(() => rankSums(trees[side], trees[1 - side]));
    trees[side] = await step(() => turned(trees[side], sums));
  }
  return [await step(() => place(trees[0])), await step(() => place(trees[1]))];
}

/** For each node, the sum of its rows' ranks in `guide`. */
function rankSums({ n, left, right }: Tree, guide: Tree): Float64Array {
  const sums = new Float64Array(2 * n - 1);
  for (let rank = 0; rank < n; rank++) sums[guide.order[rank]] = rank;
  for (let merge = 0; merge < n - 1; merge++)
    sums[n + merge] = sums[left[merge]] + sums[right[merge]];
  return sums;
}

/** The tree with the branches of each merge in the order of their mean rank. */
function turned(tree: Tree, sums: Float64Array): Tree {
  const { n, left, right } = tree;
  return reorder(tree, (merge) => {
    const a = sizeOf(tree, left[merge]);
    const b = sizeOf(tree, right[merge]);
    // Branches too small for a line keep to one side. A chain that zigzags draws as a solid block.
    if (Math.min(a, b) < n / MOST_LINES) return a <= b;
    return sums[left[merge]] / a <= sums[right[merge]] / b;
  });
}
