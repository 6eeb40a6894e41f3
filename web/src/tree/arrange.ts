import type { FigureSettings } from '../model/figure.ts';
import type { Tree } from '../model/tree.ts';
import { firstRanks, sizeOf } from './members.ts';

/** The tree with the two branches of each flipped merge changing places in `order`. */
export function arrange(tree: Tree, { flipped = [] }: FigureSettings): Tree {
  if (flipped.length === 0) return tree;
  const { left, right } = tree;
  const flips = new Set(flipped);
  const first = firstRanks(tree);
  return reorder(tree, (merge) => first[left[merge]] < first[right[merge]] !== flips.has(merge));
}

/** The tree in the `order` that follows from which branch of each merge comes first. */
export function reorder(tree: Tree, leftLeads: (merge: number) => boolean): Tree {
  const { n, left, right } = tree;
  const first = new Int32Array(2 * n - 1);
  for (let merge = n - 2; merge >= 0; merge--) {
    const leading = leftLeads(merge) ? left[merge] : right[merge];
    const trailing = left[merge] + right[merge] - leading;
    first[leading] = first[n + merge];
    first[trailing] = first[n + merge] + sizeOf(tree, leading);
  }
  const order = new Int32Array(n);
  for (let row = 0; row < n; row++) order[first[row]] = row;
  return { ...tree, order };
}
