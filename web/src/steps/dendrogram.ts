import { scaleLinear } from 'd3-scale';
import { AXIS_ROOM, drawAxis } from '../draw/axis.ts';
import { THEMED_INK } from '../draw/palette.ts';
import { addText } from '../draw/svg.ts';
import { counted, measure, widest, wrap } from '../draw/text.ts';
import { place } from '../layout/placement.ts';
import { heightOf, members, parentOf, rootOf } from '../tree/members.ts';
import { clusterOf } from './clusters.ts';
import type { Lesson } from './lesson.ts';
import { addPath, freshLayer, widthOf } from './picture.ts';
import type { Cluster, Dendrogram } from './step.ts';
import { figures } from './words.ts';

const FONT_SIZE = 12;
const AXIS_Y = AXIS_ROOM.top;
const MOST_NUMBERED_LEAVES = 8;

/** A label cut short to so many ems. Its tooltip and the sentences keep it whole. */
function shortened(label: string, font: string, ems: number): string {
  if (measure(label, font) <= ems) return label;
  return `${wrap(label.replaceAll(' ', '\u00a0'), font, ems - 1)[0]}…`;
}

/** The axis lengthens as the tree grows, where the first merges would be too low to see. */
function axisEnd(top: number, heights: Float64Array): number {
  const reached = Math.max(...heights);
  let end = top || 1;
  while (reached > 0 && end > 4 * reached) end /= 2;
  return end;
}

/** Draws the merges that have taken place. The tree grows from its leaves, on the left. */
export function drawDendrogram(
  svg: SVGSVGElement,
  { title, tree, merges, latest }: Dendrogram,
  lesson: Lesson,
  clusters: Cluster[],
): void {
  const { n, left, right, height } = tree;
  const width = widthOf(svg);
  const pitch = Math.max(13, Math.min(32, 330 / lesson.data.n));
  const bottom = AXIS_Y + 6 + pitch * lesson.data.n;
  const heights = Array.from(height.slice(0, merges), figures).join(', ');
  const description = `${title}: ${counted(merges, 'merge')}${merges ? `, at ${heights}` : ''}`;
  const layer = freshLayer(svg, bottom, description);

  const { names } = lesson;
  const font = getComputedStyle(svg).fontFamily;
  const keyRoom = names.keyed ? widest(names.keys, font) * FONT_SIZE + 8 : 0;
  const ems = (Math.max(width * 0.4, Math.min(240, width - 190)) - keyRoom) / FONT_SIZE;
  const labels = names.labels.map((label) => shortened(label, font, ems));
  const indent = widest(labels, font) * FONT_SIZE + keyRoom;
  const x = scaleLinear(
    [0, axisEnd(lesson.top, height.slice(0, merges || 1))],
    [indent + 12, width - 44],
  );
  const { position, first } = place(tree);
  const y = (node: number) => AXIS_Y + 6 + pitch * position[node];
  drawAxis(layer, x, { side: 'top', at: AXIS_Y, title: lesson.axis }, THEMED_INK);

  const isMerged = (node: number) => (parentOf(tree, node) ?? Infinity) < n + merges;
  const level = latest === undefined ? undefined : x(height[latest]);
  if (level) addPath(layer, 'level', `M${level},${AXIS_Y}V${bottom}`);
  for (let node = 0; node < n + merges; node++) {
    const cluster = clusterOf(clusters, members(tree, node, first)[0]);
    const end = x(heightOf(tree, node));
    const part = layer.append('g').attr('data-of', cluster?.rows[0] ?? null);
    if (level && level > end && node < rootOf(tree) && !isMerged(node)) {
      addPath(part, 'waiting', `M${end},${y(node)}H${level}`);
    }
    if (node < n) {
      addText(part, labels[node], [indent + 4 - keyRoom, y(node)], 'end');
      if (names.keyed)
        addText(part, names.keys[node], [indent + 4, y(node)], 'end').attr('class', 'strong');
      part.append('circle').attr('cx', end).attr('cy', y(node)).attr('r', 2);
      part.append('title').text(names.labels[node]);
      continue;
    }
    const merge = node - n;
    const inside = cluster && cluster.rows.length >= tree.size[merge];
    for (const child of [left[merge], right[merge]]) {
      const branch = `M${x(heightOf(tree, child))},${y(child)}H${end}V${y(node)}`;
      addPath(part, merge === latest ? 'branch latest' : 'branch', branch)
        .attr('pathLength', 1)
        .attr('stroke', (inside && cluster.colour) || THEMED_INK.muted);
    }
  }

  for (let merge = 0; merge < merges; merge++) {
    if (merge !== latest && lesson.data.n > MOST_NUMBERED_LEAVES) continue;
    const [at, row] = [x(height[merge]), y(n + merge)];
    const number =
      isMerged(n + merge) && x(heightOf(tree, parentOf(tree, n + merge) as number)) < at + 24
        ? addText(layer, figures(height[merge]), [at - 4, row], 'end')
        : addText(layer, figures(height[merge]), [at + 4, row - 7]);
    number.attr('class', merge === latest ? 'strong' : 'faint');
  }
}
