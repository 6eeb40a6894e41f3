import { heightOf, sizeOf } from '../tree/members.ts';
import {
  branchesOf,
  endOf,
  type Leaves,
  largerBranch,
  nodeOver,
  type Placement,
  rankAt,
  startOf,
} from './placement.ts';
import { clamp, inside, type Projection, type Span } from './projection.ts';

/** A subtree narrower than this many pixels is drawn as one wedge. */
const GRAIN = 3;

/** The part of a tree that can be seen. Its size follows the pixels in view, not the rows. */
export interface Summary {
  /** The merges that are drawn, each with the nodes that its two branches lead to. */
  forks: { node: number; branches: number[] }[];
  /** Where the branches end, in drawn order: rows, and merges that are collapsed or too small. */
  tips: number[];
}

export function summarise(placement: Placement, projection: Projection): Summary {
  const { tree, collapsed } = placement;
  const [from, to] = projection.window;
  const summary: Summary = { forks: [], tips: [] };
  const pending = placement.roots.toReversed();
  for (let node = pending.pop(); node !== undefined; node = pending.pop()) {
    const start = startOf(placement, node);
    const end = endOf(placement, node);
    if (end <= from || start >= to) continue;
    if (node < tree.n || collapsed.has(node) || (end - start) * projection.pitch < GRAIN) {
      summary.tips.push(node);
      continue;
    }
    const parent = node;
    const branches = branchesOf(placement, node).map((branch) =>
      lastLookalike(placement, projection, parent, branch),
    );
    summary.forks.push({ node, branches });
    pending.push(branches[1], branches[0]);
  }
  return summary;
}

/** Follows a chain down from `branch` for as long as its merges fall on the pixels of `parent`. */
function lastLookalike(
  placement: Placement,
  { window, pitch }: Projection,
  parent: number,
  branch: number,
): number {
  const { tree, position, jump } = placement;
  const pixel = (slot: number) => Math.floor(clamp(slot, window[0] - 1, window[1] + 1) * pitch);
  const looksAlike = (node: number) =>
    sizeOf(tree, node) > 0.9 * sizeOf(tree, parent) &&
    pixel(position[node]) === pixel(position[parent]) &&
    pixel(startOf(placement, node)) === pixel(startOf(placement, parent)) &&
    pixel(endOf(placement, node)) === pixel(endOf(placement, parent));

  let last = branch;
  for (let next = branch; looksAlike(next); next = largerBranch(tree, last)) {
    last = next;
    if (placement.collapsed.has(last)) break;
    while (looksAlike(jump[last])) last = jump[last];
  }
  return last;
}

/** Leaves that are drawn as one, because they share a slot or a pixel. */
export interface Bin {
  slots: Span;
  /** The first rank, and the one after the last. */
  ranks: Span;
}

/** Covers the window with bins of whole slots, at most `density` to a pixel. None crosses a gap. */
export function binLeaves(leaves: Leaves, { blocks, pitch }: Projection, density = 1): Bin[] {
  const step = Math.ceil(1 / (pitch * density));
  const even = leaves.slots === leaves.order.length;
  const rank = even ? Math.floor : (slot: number) => rankAt(leaves, slot);
  const bins: Bin[] = [];
  for (const [from, to] of blocks) {
    for (let slot = Math.floor(from / step) * step; slot < to; slot += step) {
      const slots: Span = [Math.max(slot, from), Math.min(slot + step, to)];
      const [first, last] = inside([Math.floor(slots[0]), Math.ceil(slots[1])]);
      bins.push({ slots, ranks: [rank(first), rank(last) + 1] });
    }
  }
  return bins;
}

/**
 * The height at which to end the axis when `visible` slots fit on screen. Deep in a large tree the
 * merges are tiny beside the root, so the axis closes in on those of clusters about that size.
 * It depends on the zoom alone, and so holds still while panning.
 */
export function ceilingFor({ reached, slots }: Placement, visible: number): number {
  const last = reached.length - 1;
  const skipped = clamp(slots / Math.max(4 * visible, 500) - 1, 0, last);
  const above = reached[last - Math.floor(skipped)];
  const below = reached[last - Math.ceil(skipped)];
  return above + (below - above) * (skipped % 1) || reached[last];
}

/** The smallest node that holds every row in a span of slots. */
export function nodeAcross(placement: Placement, span: Span): number {
  const [from, to] = inside(span);
  return nodeOver(placement, rankAt(placement, from), rankAt(placement, to));
}

/** The height at which to end the axis for one node, or undefined if it has no height. */
export function ceilingOver({ tree }: Placement, node: number): number | undefined {
  return 1.06 * heightOf(tree, node) || undefined;
}
