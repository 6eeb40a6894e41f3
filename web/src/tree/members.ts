import type { Tree } from '../model/tree.ts';

// A node is a row (under n) or a merge (n + i), as in `Tree.left` and `Tree.right`.

export function rootOf(tree: Tree): number {
  return 2 * tree.n - 2;
}

export function sizeOf(tree: Tree, node: number): number {
  return node < tree.n ? 1 : tree.size[node - tree.n];
}

export function heightOf(tree: Tree, node: number): number {
  return node < tree.n ? 0 : tree.height[node - tree.n];
}

/** For each node, the rank in `tree.order` of its first row. Its other rows follow that one. */
export function firstRanks({ n, left, right, order }: Tree): Int32Array {
  const first = new Int32Array(2 * n - 1);
  for (let rank = 0; rank < n; rank++) first[order[rank]] = rank;
  for (let merge = 0; merge < n - 1; merge++) {
    first[n + merge] = Math.min(first[left[merge]], first[right[merge]]);
  }
  return first;
}

/** The rows under a node, in drawn order. */
export function members(tree: Tree, node: number, first = firstRanks(tree)): Int32Array {
  return tree.order.slice(first[node], first[node] + sizeOf(tree, node));
}

/** The node that a node merges into, or undefined for the root. */
export function parentOf(tree: Tree, node: number): number | undefined {
  const merge = Math.max(tree.left.indexOf(node), tree.right.indexOf(node));
  return merge < 0 ? undefined : tree.n + merge;
}
