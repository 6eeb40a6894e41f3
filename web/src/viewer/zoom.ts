// The arithmetic of moving about: what stays still, what the axis reaches, which columns show.

import type { Scene } from '../draw/scene.ts';
import { endOf, type Placement, rankAt, startOf } from '../layout/placement.ts';
import { clamp, type Span } from '../layout/projection.ts';
import { ceilingFor, ceilingOver, nodeAcross } from '../layout/summary.ts';

/** How far the reader has zoomed. The first three are as in `Room` and `Plan`. */
export interface Zoom {
  pitch?: number;
  columns: Span;
  ceiling?: number;
  /** The node that was zoomed to. The axis is its own for as long as it stays in view. */
  focus?: number;
}

export const ALL_COLUMNS: Span = [0, 1];
const FEWEST_COLUMNS = 4;

/** Whether it is a heatmap whose columns are its rows, and so zoom with them. */
export function isSquare({ heatmap, placement }: Scene): boolean {
  return heatmap?.columns === placement;
}

/**
 * A slot in view, and the slot that should take its place on screen once branches have been flipped
 * or collapsed: an end of the node that changed or, if neither is in view, the row in the middle.
 */
export function landmark(
  before: Placement,
  after: Placement,
  [from, to]: Span,
  changed?: number,
): [before: number, after: number] {
  if (changed !== undefined) {
    const [start, end] = [startOf(before, changed), endOf(before, changed)];
    if (start >= from && start < to) return [start, startOf(after, changed)];
    if (end > from && end <= to) return [end, endOf(after, changed)];
  }
  const row = before.order[rankAt(before, (from + to) / 2)];
  return [before.position[row], after.position[row]];
}

/** Where to end the axis if the middle of the view lies in a cluster that would be lost on it. */
export function tightCeiling(placement: Placement, [from, to]: Span): number | undefined {
  const rim = (to - from) / 5;
  const ceiling = ceilingOver(placement, nodeAcross(placement, [from + rim, to - rim]));
  return ceiling && ceiling < ceilingFor(placement, to - from) / 4 ? ceiling : undefined;
}

/** The nearest span of columns that can be shown. Both are in shares of all `count`. */
export function columnsWithin([from, to]: Span, count: number): Span {
  const width = clamp(to - from, Math.min(1, FEWEST_COLUMNS / count), 1);
  if (width > 0.999) return ALL_COLUMNS;
  const start = clamp((from + to - width) / 2, 0, 1 - width);
  return [start, start + width];
}

/** Zooms about the point that lies a share of the way across the view. */
export function zoomedColumns(
  [from, to]: Span,
  factor: number,
  across: number,
  count: number,
): Span {
  const width = clamp((to - from) / factor, Math.min(1, FEWEST_COLUMNS / count), 1);
  const start = from + (to - from - width) * across;
  return [start, start + width];
}
