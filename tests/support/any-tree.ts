import fc from 'fast-check';
import { grown } from './trees.js';

export const SEEDED = { seed: 1, numRuns: 300 };

/** Trees of up to 60 rows, heavy in tied and zero heights. Those that are not `sorted` invert. */
export const anyTree = fc
  .record({
    heights: fc.array(fc.integer({ min: 0, max: 8 }), { minLength: 1, maxLength: 59, size: 'max' }),
    picks: fc.infiniteStream(fc.nat()),
    sorted: fc.boolean(),
  })
  .map(({ heights, picks, sorted }) =>
    grown(sorted ? heights.toSorted() : heights, (count) => picks.next().value % count),
  );

/** A tree and some of its merges. */
export const anyTreeAndMerges = anyTree.chain((tree) =>
  fc.tuple(fc.constant(tree), fc.uniqueArray(fc.nat(tree.n - 2), { maxLength: 5 })),
);

/** The rows under a node, found the slow way. */
export function rowsUnder(tree, node) {
  const merge = node - tree.n;
  if (merge < 0) return [node];
  return [...rowsUnder(tree, tree.left[merge]), ...rowsUnder(tree, tree.right[merge])];
}
