import { endOf, type Placement, startOf } from '../layout/placement.ts';
import { type Projection, sector } from '../layout/projection.ts';
import { binLeaves } from '../layout/summary.ts';
import { heightOf } from '../tree/members.ts';
import type { Bands } from './bands.ts';
import { cutDepth } from './cut-line.ts';
import { nodePoint } from './merge-marks.ts';
import type { Ink } from './palette.ts';
import { addLayer, dot, type Layer } from './svg.ts';

const FOUND_COLOUR = '#f5b800';

/** What the reader is attending to. */
export interface Highlights {
  /** The node under the pointer or the keyboard's cursor. */
  pointed?: number;
  /** The two farthest rows of that node. */
  pair?: number[];
  selected?: number;
  /** By rank: how many of the rows before it match the search. One more entry counts them all. */
  found?: Int32Array;
}

export function drawHighlights(
  parent: Layer,
  placement: Placement,
  projection: Projection,
  { pointed, pair = [], selected, found }: Highlights,
  { cellsEnd, end }: Bands,
  ink: Ink,
): void {
  if (found) {
    const depths: [number, number] = [-cellsEnd, -Math.max(end, cellsEnd + 12)];
    const bands = binLeaves(placement, projection)
      .filter(({ ranks }) => found[ranks[1]] > found[ranks[0]])
      .map(({ slots }) => sector(projection, slots, depths))
      .join('');
    addLayer(parent, 'found')
      .append('path')
      .attr('d', bands)
      .attr('fill', FOUND_COLOUR)
      .attr('fill-opacity', projection.pitch < 4 ? 1 : 0.3);
  }

  const frame = (mark: string, node: number | undefined, outline: string) => {
    if (node === undefined) return;
    const top = cutDepth(projection, heightOf(placement.tree, node)) + 5;
    const slots: [number, number] = [startOf(placement, node), endOf(placement, node)];
    const layer = addLayer(parent, mark);
    // Strips and cells keep their own colours.
    const tint =
      sector(projection, slots, [top, -4]) + sector(projection, slots, [-cellsEnd, -end]);
    layer.append('path').attr('d', tint).attr('fill', ink.accent).attr('fill-opacity', 0.08);
    const border = sector(projection, slots, [top, -end]);
    layer.append('path').attr('d', border).attr('fill', 'none').attr('stroke', outline);
  };
  frame('selection', selected, ink.accent);
  frame('pointed', pointed, 'none');

  if (pointed === undefined) return;
  const dots = [pointed, ...pair].map((node) => dot(nodePoint(placement, projection, node), 4));
  addLayer(parent, 'cursor')
    .append('path')
    .attr('d', dots.join(''))
    .attr('fill', ink.accent)
    .attr('stroke', ink.background);
}
