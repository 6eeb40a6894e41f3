import { scaleLinear } from 'd3-scale';
import { AXIS_ROOM, drawAxis } from '../draw/axis.ts';
import { colourByGroup, drawBranches } from '../draw/branches.ts';
import { fontSizeFor } from '../draw/labels.ts';
import { groupColour, type Ink } from '../draw/palette.ts';
import { addLayer, addText, type Layer, Paths } from '../draw/svg.ts';
import { widest, wrap } from '../draw/text.ts';
import type { Drawing } from '../evidence/canvas.ts';
import type { Placement } from '../layout/placement.ts';
import { clamp, linearProjection, type Point, xy } from '../layout/projection.ts';
import { labelOf } from '../model/dataset.ts';

/** Beyond these, labels would make a figure too tall to follow, and lines a solid block. */
export const MOST_LABELS = 300;
export const MOST_LINES = 1000;

const PAD = 12;
const GAP = 5;
const LEAST_TREE_WIDTH = 56;
const LEAST_LINK_WIDTH = 36;
const UNLABELLED_HEIGHT = 560;

export interface Half {
  placement: Placement;
  groups?: Int32Array;
  title: string;
}

export interface Tanglegram extends Drawing {
  /** Brings out the line of the row at a point, or of none. */
  point(at?: Point): void;
}

/** Draws two trees leaf to leaf, with a line from each row on the left to itself on the right. */
export function drawTanglegram(
  parent: Layer,
  room: number,
  halves: Half[],
  { ink, font }: { ink: Ink; font: string },
): Tanglegram {
  const { tree } = halves[0].placement;
  const { n } = tree;
  const labels = n <= MOST_LABELS ? Array.from({ length: n }, (_, row) => labelOf(tree, row)) : [];
  const pitch = labels.length > 0 ? clamp(520 / n, 12, 36) : UNLABELLED_HEIGHT / n;
  const fontSize = Math.min(fontSizeFor(pitch), room < 500 ? 10 : 13);
  const labelWidth = labels.length > 0 ? widest(labels, font) * fontSize + 2 * GAP : GAP;
  const free = Math.max(room - 2 * (PAD + labelWidth), 2 * LEAST_TREE_WIDTH + LEAST_LINK_WIDTH);
  const width = Math.round(free + 2 * (PAD + labelWidth));
  const treeWidth = Math.max(LEAST_TREE_WIDTH, free * 0.35);

  const titles = halves.map(({ title }) => wrap(title, font, (width / 2 - 2 * PAD) / 13));
  const top = 14 + 16 * Math.max(...titles.map((lines) => lines.length));
  const foot = top + pitch * n;
  /** The x at some distance from a half's outer edge. */
  const across = (side: number, inward: number) => (side ? width - PAD - inward : PAD + inward);
  const level = (side: number, row: number) => top + halves[side].placement.position[row] * pitch;

  const glow = addLayer(parent, 'pointed').append('path').attr('fill', 'none');
  glow
    .attr('stroke', ink.accent)
    .attr('stroke-opacity', 0.22)
    .attr('stroke-width', Math.min(pitch, 16));

  for (const [side, { placement, groups }] of halves.entries()) {
    const layer = addLayer(parent, side ? 'right' : 'left').attr('fill', ink.text);
    const [root, leaves] = [across(side, 0), across(side, treeWidth)];
    const rect = { x: Math.min(root, leaves), y: top, width: treeWidth, height: foot - top };
    const extent = { slots: n, ceiling: placement.reached[n - 2] };
    const projection = linearProjection(rect, side ? 'right' : 'left', extent);
    drawBranches(layer, placement, projection, colourByGroup(placement, groups, ink.muted));
    const heights = scaleLinear(projection.depth.domain(), [leaves, root]);
    drawAxis(layer, heights, { side: 'bottom', at: foot + 6, title: 'Height' }, ink);

    const heading = addLayer(layer, 'title').attr('font-size', 12).attr('font-weight', 600);
    for (const [i, line] of titles[side].entries()) {
      addText(heading, line.trimEnd(), [root, 12 + 16 * i], side ? 'end' : 'start');
    }
    const names = addLayer(layer, 'labels').attr('font-size', fontSize);
    for (const row of labels.length > 0 ? placement.order : []) {
      const at: Point = [across(side, treeWidth + GAP), level(side, row)];
      addText(names, labels[row], at, side ? 'end' : 'start');
    }
  }

  const [from, to] = [0, 1].map((side) => across(side, treeWidth + labelWidth));
  const link = (row: number): string => {
    const [a, b] = [level(0, row), level(1, row)];
    return `${xy([from, a])}C${xy([width / 2, a])} ${xy([width / 2, b])} ${xy([to, b])}`;
  };
  const lines = new Paths();
  const count = Math.min(n, MOST_LINES);
  for (let line = 0; line < count; line++) {
    const row = halves[0].placement.order[Math.floor(((line + 0.5) * n) / count)];
    const group = halves[0].groups?.[row];
    lines.add(group ? groupColour(group) : ink.muted, `M${link(row)}`);
  }
  const links = addLayer(parent, 'links').attr('fill', 'none');
  lines.draw(links.attr('stroke-width', labels.length > 0 ? 1.25 : 0.25), 'stroke');

  const point = (at?: Point): void => {
    const { order } = halves[at && at[0] > width / 2 ? 1 : 0].placement;
    const row = at && labels.length > 0 ? order[Math.floor((at[1] - top) / pitch)] : undefined;
    const outline = (row: number) =>
      `M${across(0, treeWidth)},${level(0, row)}L${link(row)}H${across(1, treeWidth)}`;
    glow.attr('d', row === undefined ? null : outline(row));
  };
  return { width, height: Math.ceil(foot + 10 + AXIS_ROOM.bottom), point };
}
