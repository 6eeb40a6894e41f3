import { parentOf, sizeOf } from '../tree/members.ts';
import { branchesOf, nodeOver, type Placement } from './placement.ts';

export type Direction = 'root' | 'leaves' | 'previous' | 'next';

/**
 * The node one move away, or the same node at an edge. Along the leaves, a tip moves to the next
 * tip, and a merge to the largest subtree that begins or ends beside it.
 */
export function neighbour(placement: Placement, node: number, direction: Direction): number {
  const { tree, roots, first, collapsed } = placement;
  const isTip = node < tree.n || collapsed.has(node);
  if (direction === 'root') return roots.includes(node) ? node : (parentOf(tree, node) ?? node);
  if (direction === 'leaves') return isTip ? node : branchesOf(placement, node)[0];

  const forward = direction === 'next';
  const rank = forward ? first[node] + sizeOf(tree, node) : first[node] - 1;
  if (rank < 0 || rank >= tree.n) return node;
  if (isTip) return nodeOver(placement, rank, rank);
  const common = forward
    ? nodeOver(placement, rank - 1, rank)
    : nodeOver(placement, rank, rank + 1);
  return branchesOf(placement, common)[forward ? 1 : 0];
}
