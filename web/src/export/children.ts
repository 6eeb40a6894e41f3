import type { Tree } from '../model/tree.ts';
import { firstRanks } from '../tree/members.ts';

/** Each merge's two branches in the order in which they are drawn. */
export function drawnChildren(tree: Tree): { first: Int32Array; second: Int32Array } {
  const ranks = firstRanks(tree);
  const first = tree.left.slice();
  const second = tree.right.slice();
  for (let merge = 0; merge < tree.n - 1; merge++) {
    if (ranks[first[merge]] < ranks[second[merge]]) continue;
    first[merge] = tree.right[merge];
    second[merge] = tree.left[merge];
  }
  return { first, second };
}
