import { type Placement, place } from '../layout/placement.ts';
import type { Tree } from '../model/tree.ts';
import { reorder } from '../tree/arrange.ts';
import { sizeOf } from '../tree/members.ts';
import { paced } from './pace.ts';

/** More turns than this seldom remove a crossing. */
const ROUNDS = 3;

/** Two trees of the same rows, turned toward each other so that few of the lines between them cross. */
export async function untangle(
  left: Tree,
  right: Tree,
  signal?: AbortSignal,
): Promise<Placement[]> {
  const step = <Result>(walk: () => Result) => paced(left.n, signal, walk);
  const trees = [left, right];
  for (let turn = 1; turn < 2 * ROUNDS; turn++) {
    const side = turn % 2;
    trees[side] = await step(() => turnToward(trees[side], trees[1 - side]));
  }
  return [await step(() => place(trees[0])), await step(() => place(trees[1]))];
}

/** The tree with the branches of each merge in the order of their rows' mean rank in `guide`. */
function turnToward(tree: Tree, guide: Tree): Tree {
  const { n, left, right } = tree;
  const rankSums = new Float64Array(2 * n - 1);
  for (let rank = 0; rank < n; rank++) rankSums[guide.order[rank]] = rank;
  for (let merge = 0; merge < n - 1; merge++) {
    rankSums[n + merge] = rankSums[left[merge]] + rankSums[right[merge]];
  }
  const meanRank = (node: number) => rankSums[node] / sizeOf(tree, node);
  return reorder(tree, (merge) => meanRank(left[merge]) <= meanRank(right[merge]));
}
