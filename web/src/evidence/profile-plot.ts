import { type ScaleLinear, scaleLinear } from 'd3-scale';
import { drawAxis } from '../draw/axis.ts';
import type { Ink } from '../draw/palette.ts';
import { addLayer, addText, halo, type Layer } from '../draw/svg.ts';
import { formatNumber } from '../draw/text.ts';
import type { SilhouetteProfile } from '../engine/analysis.ts';
import { clamp, type Point, xy } from '../layout/projection.ts';
import type { Tree } from '../model/tree.ts';
import type { Drawing } from './canvas.ts';

export interface ProfilePlot extends Drawing {
  /** The number of groups nearest to a point. */
  groupsAt(point: Point): number;
}

/** The height of the merge that would take k groups to one fewer. */
export function mergeHeightAt({ n, height }: Tree, k: number): number {
  return height[n - k];
}

/** Draws mean silhouette above merge height, both against the number of groups. */
export function drawProfile(
  parent: Layer,
  { width, height }: Drawing,
  tree: Tree,
  { means, bestK }: SilhouetteProfile,
  ink: Ink,
  chosenK?: number,
): ProfilePlot {
  const foot = height - 22;
  const middle = foot / 2 + 3;
  const lastK = means.length + 1;
  const ks = Array.from(means, (_, i) => i + 2);
  const heights = ks.map((k) => mergeHeightAt(tree, k));
  const scales = [
    scaleOver(Array.from(means), [middle, 30]),
    scaleOver(heights, [foot, middle + 36]),
  ];
  const digits = scales.flatMap((y) => y.ticks(2).map((tick) => formatNumber(tick, 12).length));
  const left = 12 + 7 * Math.max(4, ...digits);
  const x = scaleLinear([1.5, lastK + 0.5], [left, width - 4]);
  const pitch = x(3) - x(2);

  if (chosenK && ks.includes(chosenK)) {
    const half = Math.min(pitch / 2, 14);
    addLayer(parent, 'chosen')
      .append('path')
      .attr('d', `M${x(chosenK) - half},26h${2 * half}V${foot}h${-2 * half}z`)
      .attr('fill', ink.accent)
      .attr('opacity', 0.16);
  }

  const silhouettes = drawSeries(parent, 'Mean silhouette', x, scales[0], Array.from(means), ink);
  drawSeries(parent, 'Merge height', x, scales[1], heights, ink);

  const every = [1, 2, 5, 10].find((step) => step * pitch >= 22) ?? 10;
  const numbers = addLayer(parent, 'groups').attr('font-size', 11).attr('fill', ink.muted);
  addText(numbers, 'k', [left - 8, foot + 13], 'end').attr('font-style', 'italic');
  for (const k of ks) {
    if (k % every === 0 || k === 2) addText(numbers, String(k), [x(k), foot + 13], 'middle');
  }

  if (bestK) {
    const [cx, cy] = silhouettes[bestK - 2];
    const best = addLayer(parent, 'best').attr('fill', ink.accent).attr('font-size', 11);
    best.append('circle').attr('cx', cx).attr('cy', cy).attr('r', 4.5);
    const anchor = cx > width - 40 ? 'end' : cx < left + 30 ? 'start' : 'middle';
    addText(halo(best.append('g'), ink), `best: ${bestK}`, [cx, cy - 11], anchor);
  }
  return { width, height, groupsAt: ([at]) => clamp(Math.round(x.invert(at)), 2, lastK) };
}

function scaleOver(
  values: number[],
  range: [bottom: number, top: number],
): ScaleLinear<number, number> {
  return scaleLinear([Math.min(0, ...values), Math.max(0, ...values) || 1], range);
}

/** Draws the values for k = 2, 3, …, and returns their points. */
function drawSeries(
  parent: Layer,
  title: string,
  x: ScaleLinear<number, number>,
  y: ScaleLinear<number, number>,
  values: number[],
  ink: Ink,
): Point[] {
  const [left, right] = x.range();
  const points = values.map((value, i): Point => [x(i + 2), y(value)]);
  const layer = addLayer(parent, 'series');
  drawAxis(layer, y, { side: 'left', at: left }, ink);
  addText(layer, title, [right, y.range()[1] - 21], 'end')
    .attr('font-size', 12)
    .attr('fill', ink.muted);
  const line = (path: string, colour: string) =>
    layer.append('path').attr('d', path).attr('fill', 'none').attr('stroke', colour);
  line(`M${left},${y(0)}H${right}`, ink.border);
  line(`M${points.map(xy).join('L')}`, ink.muted);
  line(points.map((point) => `M${xy(point)}h0`).join(''), ink.text)
    .attr('stroke-width', 4.5)
    .attr('stroke-linecap', 'round');
  return points;
}
