import type { FigureSettings } from '../model/figure.ts';
import type { Tree } from '../model/tree.ts';
import { firstRanks, sizeOf } from './members.ts';

/** The tree with the two branches of each flipped merge changing places in `order`. */
export function arrange(tree: Tree, { flipped = [] }: FigureSettings): Tree {
  if (flipped.length === 0) return tree;
  const { n, left, right } = tree;
  const flips = new Set(flipped);
  const before = firstRanks(tree);
  const after = new Int32Array(2 * n - 1);
  for (let merge = n - 2; merge >= 0; merge--) {
    const leftLeads = before[left[merge]] < before[right[merge]] !== flips.has(merge);
    const leading = leftLeads ? left[merge] : right[merge];
    const trailing = leftLeads ? right[merge] : left[merge];
    after[leading] = after[n + merge];
    after[trailing] = after[n + merge] + sizeOf(tree, leading);
  }
  const order = new Int32Array(n);
  for (let row = 0; row < n; row++) order[after[row]] = row;
  return { ...tree, order };
}
