import { scaleLinear } from 'd3-scale';
import { AXIS_ROOM, drawAxis } from '../draw/axis.ts';
import type { Size } from '../draw/sheet.ts';
import { addText, halo, type Layer, type Pen } from '../draw/svg.ts';
import { counted, shortened, widest } from '../draw/text.ts';
import { place } from '../layout/placement.ts';
import { heightOf, members, parentOf, rootOf } from '../tree/members.ts';
import { clusterOf } from './clusters.ts';
import type { Lesson } from './lesson.ts';
import { addLine } from './picture.ts';
import type { Cluster, Dendrogram } from './step.ts';
import { figures } from './words.ts';

const FONT_SIZE = 12;
const AXIS_Y = AXIS_ROOM.top;
const MOST_NUMBERED_LEAVES = 8;

/** The axis lengthens as the tree grows, where the first merges would be too low to see. */
function axisEnd(top: number, heights: Float64Array): number {
  const reached = Math.max(...heights);
  let end = top || 1;
  while (reached > 0 && end > 4 * reached) end /= 2;
  return end;
}

/** The height that suits the dendrogram of n items. */
export function dendrogramHeight(n: number): number {
  return AXIS_Y + 6 + n * Math.max(13, Math.min(32, 260 / n));
}

export function describeDendrogram({ title, tree, merges }: Dendrogram): string {
  const heights = Array.from(tree.height.slice(0, merges), figures).join(', ');
  return `${title}: ${counted(merges, 'merge')}${merges ? `, at ${heights}` : ''}`;
}

/** The width at which no label is shortened in a still dendrogram. */
export function dendrogramWidth({ names }: Lesson, font: string): number {
  return (widest(names.labels, font) + widest(names.keys, font)) * FONT_SIZE + 200;
}

/** Draws the merges that have taken place. The tree grows from its leaves, on the left. */
export function drawDendrogram(
  parent: Layer,
  { width, height: bottom }: Size,
  { tree, merges, latest }: Dendrogram,
  lesson: Lesson,
  clusters: Cluster[],
  { ink, font, live, monochrome }: Pen,
): void {
  const { n, left, right, height } = tree;
  const pitch = (bottom - AXIS_Y - 6) / lesson.data.n;
  const layer = parent.append('g').attr('font-size', FONT_SIZE);

  const { names } = lesson;
  const keyRoom = names.keyed ? widest(names.keys, font) * FONT_SIZE + 8 : 0;
  const ems =
    (Math.max(width * 0.4, Math.min(live ? 240 : Infinity, width - 190)) - keyRoom) / FONT_SIZE;
  const labels = names.labels.map((label) => shortened(label, font, ems));
  const indent = widest(labels, font) * FONT_SIZE + keyRoom;
  const x = scaleLinear(
    [0, axisEnd(lesson.top, height.slice(0, merges || 1))],
    [indent + 12, width - 44],
  );
  const { position, first } = place(tree);
  const y = (node: number) => AXIS_Y + 6 + pitch * position[node];
  drawAxis(layer, x, { side: 'top', at: AXIS_Y, title: lesson.axis }, ink);

  const isMerged = (node: number) => (parentOf(tree, node) ?? Infinity) < n + merges;
  const level = latest === undefined ? undefined : x(height[latest]);
  if (level)
    addLine(layer, 'level', `M${level},${AXIS_Y}V${bottom}`, ink.muted).attr(
      'stroke-dasharray',
      '3 3',
    );
  for (let node = 0; node < n + merges; node++) {
    const cluster = clusterOf(clusters, members(tree, node, first)[0]);
    const end = x(heightOf(tree, node));
    const part = layer.append('g').attr('data-of', cluster?.rows[0] ?? null);
    if (level && level > end && node < rootOf(tree) && !isMerged(node)) {
      addLine(part, 'waiting', `M${end},${y(node)}H${level}`, ink.border, 1.5);
    }
    if (node < n) {
      addText(part, labels[node], [indent + 4 - keyRoom, y(node)], 'end');
      if (names.keyed)
        addText(part, names.keys[node], [indent + 4, y(node)], 'end').attr('font-weight', 700);
      part.append('circle').attr('cx', end).attr('cy', y(node)).attr('r', 2);
      if (live) part.append('title').text(names.labels[node]);
      continue;
    }
    const merge = node - n;
    const inside = cluster && cluster.rows.length >= tree.size[merge];
    for (const child of [left[merge], right[merge]]) {
      const branch = `M${x(heightOf(tree, child))},${y(child)}H${end}V${y(node)}`;
      const colour = (inside && !monochrome && cluster.colour) || ink.muted;
      const [name, thickness] = merge === latest ? ['branch latest', 3] : ['branch', 1.5];
      addLine(part, name, branch, colour, thickness).attr('pathLength', 1);
    }
  }

  const numbers = halo(layer.append('g'), ink);
  for (let merge = 0; merge < merges; merge++) {
    if (merge !== latest && lesson.data.n > MOST_NUMBERED_LEAVES) continue;
    const [at, row] = [x(height[merge]), y(n + merge)];
    const number =
      isMerged(n + merge) && x(heightOf(tree, parentOf(tree, n + merge) as number)) < at + 24
        ? addText(numbers, figures(height[merge]), [at - 4, row], 'end')
        : addText(numbers, figures(height[merge]), [at + 4, row - 7]);
    if (merge === latest) number.attr('font-weight', 700);
    else number.attr('fill', ink.muted).attr('font-size', 11);
  }
}
