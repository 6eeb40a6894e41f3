import type { Tree } from '../model/tree.ts';
import { heightOf, rootOf } from '../tree/members.ts';

/** A tree taken apart into blocks of rows. The merges that join the blocks again are never drawn. */
export interface SplitTree extends Tree {
  /** The top node of each block. */
  roots: number[];
  /** By merge: the merge of the whole tree that it stands for, or -1 between blocks. */
  source: Int32Array;
}

/** The rows block by block, and within each in the given order. */
export function orderByBlock(order: Int32Array, blockOf: ArrayLike<number>): Int32Array {
  return order.toSorted((a, b) => blockOf[a] - blockOf[b]);
}

/**
 * Gives each block the branches that join its rows in the whole tree, at their heights there.
 * Blocks are numbered from 0, and none is empty.
 */
export function splitTree(tree: Tree, blockOf: ArrayLike<number>): SplitTree {
  const { n } = tree;
  const [left, right, size, source] = [0, 0, 0, 0].map(() => new Int32Array(n - 1));
  const height = new Float64Array(n - 1);
  let made = 0;
  const join = (a: number, b: number, merge: number) => {
    [left[made], right[made], source[made]] = [Math.min(a, b), Math.max(a, b), merge];
    size[made] = (a < n ? 1 : size[a - n]) + (b < n ? 1 : size[b - n]);
    height[made] = heightOf(tree, merge < 0 ? rootOf(tree) : n + merge);
    return n + made++;
  };

  // By merge: the top node so far of each block that has rows under it.
  const tops: Map<number, number>[] = [];
  const topsOf = (node: number) => (node < n ? new Map([[blockOf[node], node]]) : tops[node - n]);
  for (let merge = 0; merge < n - 1; merge++) {
    const branches = [topsOf(tree.left[merge]), topsOf(tree.right[merge])];
    const [fewer, more] = branches.sort((a, b) => a.size - b.size);
    for (const [block, node] of fewer) {
      const other = more.get(block);
      more.set(block, other === undefined ? node : join(node, other, merge));
    }
    fewer.clear();
    tops.push(more);
  }
  const roots = [...tops[n - 2]].sort(([a], [b]) => a - b).map(([, node]) => node);
  roots.reduce((joined, root) => join(joined, root, -1));

  const order = orderByBlock(tree.order, blockOf);
  const ties = Int32Array.from(mergesFor({ source }, tree.ties));
  return { ...tree, left, right, height, size, order, ties, roots, source };
}

/** The merges of a split tree that stand for these of the whole. */
export function mergesFor(
  { source }: Pick<SplitTree, 'source'>,
  merges: Iterable<number>,
): number[] {
  const wanted = new Set(merges);
  return [...source.keys()].filter((merge) => wanted.has(source[merge]));
}
