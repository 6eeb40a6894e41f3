import type { Tree } from '../model/tree.ts';
import { firstRanks, rootOf, sizeOf } from '../tree/members.ts';

/** Rows along an axis measured in slots. A row takes one slot, and so does a collapsed merge. */
export interface Leaves {
  order: Int32Array;
  /** Where the row of each rank begins; one more entry ends the last. */
  edge: Float64Array;
  slots: number;
}

/** Where every node stands along the leaves, whatever the size and orientation of the figure. */
export interface Placement extends Leaves {
  tree: Tree;
  /** The nodes from which branches are drawn: the root, or the top of each block of a split tree. */
  roots: number[];
  /** By node: the rank of its first row. */
  first: Int32Array;
  /** By node: its slot, midway between its branches. */
  position: Float64Array;
  /** By node: a descendant through larger branches, or row 0. These skip down a chain in O(log n) steps. */
  jump: Int32Array;
  /** The nodes drawn as one wedge. */
  collapsed: Set<number>;
  /** By merge: the greatest height so far, which differs from its own only after an inversion. */
  reached: Float64Array;
}

/** Most merges are smaller than this, and are quicker to walk through than to prepare for skipping. */
const SHORTEST_CHAIN = 16;

export function evenLeaves(order: Int32Array): Leaves {
  const edge = new Float64Array(order.length + 1);
  for (let rank = 0; rank < edge.length; rank++) edge[rank] = rank;
  return { order, edge, slots: order.length };
}

const placedAhead = new WeakMap<Tree, Placement>();

/** Does now what `place` would do later, for a tree that will not change. Says whether it had to. */
export function placeAhead(tree: Tree): boolean {
  return !placedAhead.has(tree) && Boolean(placedAhead.set(tree, place(tree)));
}

export function place(
  tree: Tree & { roots?: number[] },
  collapsedMerges: number[] = [],
): Placement {
  const ready = collapsedMerges.length === 0 && placedAhead.get(tree);
  if (ready) return ready;
  const { n, left, right, order, height, roots = [rootOf(tree)] } = tree;
  const first = firstRanks(tree);
  const collapsed = new Set(collapsedMerges.filter((m) => m in height).map((m) => n + m));
  const leaves = collapsed.size ? squeezedLeaves(tree, first, collapsed) : evenLeaves(order);
  const position = new Float64Array(rootOf(tree) + 1);
  const jump = new Int32Array(position.length);
  const level = new Int32Array(position.length);
  const reached = new Float64Array(n - 1);
  const placement = { ...leaves, tree, roots, first, position, jump, collapsed, reached };

  for (let rank = 0; rank < n; rank++) {
    position[order[rank]] = (leaves.edge[rank] + leaves.edge[rank + 1]) / 2;
  }
  for (let merge = 0, node = n; merge < n - 1; merge++, node++) {
    position[node] =
      collapsed.size > 0 && collapsed.has(node)
        ? (startOf(placement, node) + endOf(placement, node)) / 2
        : (position[left[merge]] + position[right[merge]]) / 2;
    reached[merge] = Math.max(height[merge], merge ? reached[merge - 1] : 0);

    if (tree.size[merge] < SHORTEST_CHAIN) continue;
    // Skew-binary jump pointers: two equal hops in a row become one.
    const next = largerBranch(tree, node);
    const hop = jump[next];
    level[node] = level[next] + 1;
    jump[node] = level[next] - level[hop] === level[hop] - level[jump[hop]] ? jump[hop] : next;
  }
  return placement;
}

function squeezedLeaves(tree: Tree, first: Int32Array, collapsed: Set<number>): Leaves {
  const outermost = new Int32Array(tree.n).fill(1);
  for (const node of collapsed) {
    outermost[first[node]] = Math.max(outermost[first[node]], sizeOf(tree, node));
  }
  const edge = new Float64Array(tree.n + 1);
  for (let rank = 0; rank < tree.n; rank += outermost[rank]) {
    const size = outermost[rank];
    for (let i = 1; i <= size; i++) edge[rank + i] = edge[rank] + i / size;
  }
  return { order: tree.order, edge, slots: edge[tree.n] };
}

export function largerBranch(tree: Tree, node: number): number {
  const left = tree.left[node - tree.n];
  const right = tree.right[node - tree.n];
  return sizeOf(tree, left) > sizeOf(tree, right) ? left : right;
}

/** A merge's two branches, in drawn order. */
export function branchesOf({ tree, first }: Placement, node: number): [number, number] {
  const left = tree.left[node - tree.n];
  const right = tree.right[node - tree.n];
  return first[left] < first[right] ? [left, right] : [right, left];
}

export function startOf({ edge, first }: Placement, node: number): number {
  return edge[first[node]];
}

export function endOf({ tree, edge, first }: Placement, node: number): number {
  return edge[first[node] + sizeOf(tree, node)];
}

/** The rank of the row at a slot, or of the nearest row. */
export function rankAt({ edge }: { edge: ArrayLike<number> }, slot: number): number {
  let low = 0;
  let high = edge.length - 2;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (edge[middle] <= slot) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** The smallest node that holds the ranks from `low` to `high`, or the wedge that hides it. */
export function nodeOver(placement: Placement, low: number, high: number): number {
  const { tree, first, collapsed } = placement;
  let node = rootOf(tree);
  while (node >= tree.n && !collapsed.has(node)) {
    const [leading, trailing] = branchesOf(placement, node);
    if (high < first[trailing]) node = leading;
    else if (low >= first[trailing]) node = trailing;
    else break;
  }
  return node;
}
