import type { Tree } from '../model/tree.ts';
import { drawnChildren } from './children.ts';

export const LINKAGE_FILE = 'farlink-linkage.csv';

const MERGES_PER_PIECE = 4096;

/**
 * SciPy's linkage matrix, with no header, for `numpy.loadtxt`. The branch that is drawn first comes
 * first, so that SciPy draws the leaves in our order.
 */
export function* linkageCsv(tree: Tree): Generator<string> {
  const { first, second } = drawnChildren(tree);
  for (let start = 0; start < tree.n - 1; start += MERGES_PER_PIECE) {
    const lines: string[] = [];
    for (let merge = start; merge < Math.min(start + MERGES_PER_PIECE, tree.n - 1); merge++) {
      lines.push(`${first[merge]},${second[merge]},${tree.height[merge]},${tree.size[merge]}\n`);
    }
    yield lines.join('');
  }
}
