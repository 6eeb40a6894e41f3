import { scaleLinear } from 'd3-scale';
import { drawAxis } from '../draw/axis.ts';
import { THEMED_INK } from '../draw/palette.ts';
import { addText } from '../draw/svg.ts';
import { counted, measure, widest, wrap } from '../draw/text.ts';
import { place } from '../layout/placement.ts';
import { heightOf, members, parentOf } from '../tree/members.ts';
import { clusterOf } from './clusters.ts';
import type { Lesson } from './lesson.ts';
import { addPath, freshLayer, widthOf } from './picture.ts';
import type { Cluster, Dendrogram } from './step.ts';
import { figures } from './words.ts';

const FONT_SIZE = 12;
const AXIS_Y = 22;
const MOST_NUMBERED_LEAVES = 12;

/** Each leaf's label, shortened if need be, and the width that they take. */
function leafLabels({ names }: Lesson, font: string, room: number): [string[], number] {
  const ems = room / FONT_SIZE;
  const texts = names.labels.map((label, row) => {
    const text = names.lettered ? `${label}  ${names.keys[row]}` : label;
    if (measure(text, font) <= ems) return text;
    return `${wrap(label.replaceAll(' ', '\u00a0'), font, ems - 3)[0]}…  ${names.keys[row]}`;
  });
  return [texts, widest(texts, font) * FONT_SIZE];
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
  const pitch = Math.max(14, Math.min(30, 240 / lesson.data.n));
  const bottom = AXIS_Y + 6 + pitch * lesson.data.n;
  const heights = Array.from(height.slice(0, merges), figures).join(', ');
  const description = `${title}: ${counted(merges, 'merge')}${merges ? `, at ${heights}` : ''}`;
  const layer = freshLayer(svg, bottom, description);

  const [labels, indent] = leafLabels(lesson, getComputedStyle(svg).fontFamily, width * 0.5);
  const x = scaleLinear([0, lesson.top || 1], [indent + 12, width - 36]);
  const { position, first } = place(tree);
  const y = (node: number) => AXIS_Y + 6 + pitch * position[node];
  drawAxis(layer, x, { side: 'top', at: AXIS_Y }, THEMED_INK);

  const level = latest === undefined ? undefined : x(height[latest]);
  if (level) addPath(layer, 'level', `M${level},${AXIS_Y}V${bottom}`);
  for (let node = 0; node < n + merges; node++) {
    const cluster = clusterOf(clusters, members(tree, node, first)[0]);
    const end = x(heightOf(tree, node));
    const part = layer.append('g').attr('data-of', cluster?.rows[0] ?? null);
    if (level && level > end && (parentOf(tree, node) ?? 0) >= n + merges) {
      addPath(part, 'waiting', `M${end},${y(node)}H${level}`);
    }
    if (node < n) {
      addText(part, labels[node], [indent + 4, y(node)], 'end');
      part.append('circle').attr('cx', end).attr('cy', y(node)).attr('r', 2);
      part.append('title').text(lesson.names.labels[node]);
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
    if (merge !== latest && n > MOST_NUMBERED_LEAVES) continue;
    const at = [x(height[merge]) + 4, y(n + merge) - 7] as const;
    addText(layer, figures(height[merge]), [...at]).attr(
      'class',
      merge === latest ? 'strong' : 'faint',
    );
  }
}
