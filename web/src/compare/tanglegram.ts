import { scaleLinear } from 'd3-scale';
import { drawAxis } from '../draw/axis.ts';
import { colourByGroup, drawBranches } from '../draw/branches.ts';
import { type Ink, styledColours } from '../draw/palette.ts';
import { addLayer, addText, type Layer, Paths, type Pen } from '../draw/svg.ts';
import { counted } from '../draw/text.ts';
import type { Drawing } from '../evidence/canvas.ts';
import type { Placement } from '../layout/placement.ts';
import { linearProjection, type Point, xy } from '../layout/projection.ts';
import { LABEL_GAP, type Plan, planTanglegram, TITLE_LEADING } from './plan.ts';

/** More lines would make a solid block. */
export const MOST_LINES = 1000;

export interface Half {
  placement: Placement;
  groups: Int32Array;
  title: string;
}

export interface Tanglegram extends Drawing {
  /** Brings out the line of the row at a point, or of none. */
  point(at?: Point): void;
}

export function describeTanglegram([left, right]: Half[]): string {
  return `Tanglegram of ${counted(left.placement.tree.n, 'row')}. Left: ${left.title}. Right: ${right.title}.`;
}

/** Draws two trees leaf to leaf, with a line from each row on the left to itself on the right. */
export function drawTanglegram(
  parent: Layer,
  room: { width: number; height?: number },
  halves: Half[],
  pen: Pen,
): Tanglegram {
  const { ink } = pen;
  const [{ placement, groups }] = halves;
  const { n } = placement.tree;
  const plan = planTanglegram(halves, room, pen);
  const colourOf = styledColours(pen);
  const {
    width,
    top,
    pitch,
    halves: [left, right],
  } = plan;
  const labelled = left.labels.length > 0;
  const middle = (left.lines + right.lines) / 2;

  const glow = addLayer(parent, 'pointed')
    .append('path')
    .attr('fill', 'none')
    .attr('stroke', ink.accent)
    .attr('stroke-opacity', 0.22)
    .attr('stroke-width', Math.min(pitch, 16));
  for (const [side, half] of halves.entries()) drawHalf(parent, half, plan, side, ink, colourOf);

  const lineOf = (row: number, from: number, to: number): string => {
    const [a, b] = halves.map((half) => top + half.placement.position[row] * pitch);
    const curve = `C${xy([middle, a])} ${xy([middle, b])} ${xy([right.lines, b])}`;
    return `M${xy([from, a])}L${xy([left.lines, a])}${curve}L${xy([to, b])}`;
  };
  const lines = new Paths();
  const count = Math.min(n, MOST_LINES);
  for (let line = 0; line < count; line++) {
    const row = placement.order[Math.floor(((line + 0.5) * n) / count)];
    lines.add(colourOf(groups[row]), lineOf(row, left.lines, right.lines));
  }
  const layer = addLayer(parent, 'lines').attr('fill', 'none');
  lines.draw(layer.attr('stroke-width', labelled ? 1.25 : 0.25), 'stroke');

  const point = (at?: Point): void => {
    const { order } = halves[at && at[0] > middle ? 1 : 0].placement;
    const row = at && labelled ? order[Math.floor((at[1] - top) / pitch)] : undefined;
    glow.attr('d', row === undefined ? null : lineOf(row, left.leaves, right.leaves));
  };
  return { width, height: Math.ceil(plan.height), point };
}

function drawHalf(
  parent: Layer,
  { placement, groups }: Half,
  plan: Plan,
  side: number,
  ink: Ink,
  colourOf: (group: number) => string,
): void {
  const { top, pitch, fontSize } = plan;
  const { root, leaves, labels, title } = plan.halves[side];
  const { n } = placement.tree;
  const name = side ? 'right' : 'left';
  const anchor = side ? 'end' : 'start';
  const layer = addLayer(parent, name).attr('fill', ink.text);

  const heading = addLayer(layer, 'title').attr('font-size', 12).attr('font-weight', 600);
  for (const [i, line] of title.entries()) {
    addText(heading, line.trimEnd(), [root, 12 + TITLE_LEADING * i], anchor);
  }

  const rect = {
    x: Math.min(root, leaves),
    y: top,
    width: Math.abs(leaves - root),
    height: pitch * n,
  };
  const projection = linearProjection(rect, name, { slots: n, ceiling: placement.reached[n - 2] });
  drawBranches(layer, placement, projection, colourByGroup(placement, groups, ink.muted, colourOf));
  const heights = scaleLinear(projection.depth.domain(), [leaves, root]);
  drawAxis(layer, heights, { side: 'bottom', at: top + rect.height + 6, title: 'Height' }, ink);

  const names = addLayer(layer, 'labels').attr('font-size', fontSize);
  for (const row of labels.length > 0 ? placement.order : []) {
    addText(names, labels[row], projection.point(placement.position[row], -LABEL_GAP), anchor);
  }
}
