import { endOf, type Placement, startOf } from '../layout/placement.ts';
import { type Point, type Projection, xy } from '../layout/projection.ts';
import type { Summary } from '../layout/summary.ts';
import { heightOf, rootOf } from '../tree/members.ts';
import type { Mark } from './mark.ts';
import type { Ink } from './palette.ts';
import { addLayer, addText, halo, type Layer } from './svg.ts';

export const TIE_NOTE = 'Tied merge: another pair was just as close, so row order decided.';
export const SUPPORT_NOTE = 'Numbers on branches are bootstrap support, in per cent.';

/** Where a node is drawn. */
export function nodePoint(
  { tree, position }: Placement,
  projection: Projection,
  node: number,
): Point {
  return projection.point(position[node], projection.depth(heightOf(tree, node)));
}

/** The merges in view that span enough pixels to carry a mark. */
export function markableMerges(
  placement: Placement,
  { window, pitch, depth }: Projection,
  { forks }: Summary,
): number[] {
  const { tree, position } = placement;
  const isMarkable = (node: number) =>
    position[node] >= window[0] &&
    position[node] <= window[1] &&
    heightOf(tree, node) <= depth.domain()[1] &&
    (endOf(placement, node) - startOf(placement, node)) * pitch >= 16;
  return forks.map(({ node }) => node).filter(isMarkable);
}

export function drawTies(parent: Layer, points: Point[], ink: Ink): void {
  if (points.length === 0) return;
  addLayer(parent, 'ties')
    .append('path')
    .attr('d', points.map(([x, y]) => `M${xy([x, y - 3.5])}l3.5,3.5 -3.5,3.5 -3.5,-3.5z`).join(''))
    .attr('fill', ink.background)
    .attr('stroke', ink.text);
}

/** Writes each merge's support beside its stem. Where two would overlap, the earlier merge given wins. */
export function drawSupport(
  parent: Layer,
  placement: Placement,
  projection: Projection,
  nodes: number[],
  support: Float64Array,
  ink: Ink,
): void {
  const { tree, position } = placement;
  const layer = halo(addLayer(parent, 'support'), ink).attr('font-size', 9).attr('fill', ink.muted);
  const sideways = projection.outward(0) === 90 ? 11 : 6;
  const taken: Point[] = [];
  for (const node of nodes) {
    if (node === rootOf(tree)) continue; // Every resample has the root.
    const [x, y] = projection.point(
      position[node] - sideways / projection.pitch,
      projection.depth(heightOf(tree, node)) + 17 - sideways,
    );
    if (taken.some((other) => Math.abs(other[0] - x) < 15 && Math.abs(other[1] - y) < 9)) continue;
    taken.push([x, y]);
    addText(layer, String(Math.round(support[node - tree.n] * 100)), [x, y], 'middle');
  }
}

export const tiesMark: Mark = (layer, { scene, projection, pen }, summary) => {
  const { placement, tied, options } = scene;
  if (options.tieMarks === false) return;
  const merges = markableMerges(placement, projection, summary).filter((node) => tied[node]);
  drawTies(
    layer,
    merges.map((node) => nodePoint(placement, projection, node)),
    pen.ink,
  );
};

export const supportMark: Mark = (layer, { scene, projection, pen }, summary) => {
  const { placement, options } = scene;
  if (!options.branchSupport) return;
  const merges = markableMerges(placement, projection, summary);
  drawSupport(layer, placement, projection, merges, options.branchSupport, pen.ink);
};
