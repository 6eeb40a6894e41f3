import { polygonHull } from 'd3-polygon';
import { addText, dot, halo, type Layer, type Pen } from '../draw/svg.ts';
import type { Point } from '../layout/projection.ts';
import { addLine } from './picture.ts';
import type { Plane } from './plane.ts';
import type { Step } from './step.ts';
import { figures } from './words.ts';

function ring([x, y]: Point, radius: number): Point[] {
  return Array.from({ length: 24 }, (_, index) => {
    const angle = (index * Math.PI) / 12;
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
  });
}

/** Outlines each cluster, and joins the points whose distance set the latest height. */
export function drawOutlines(
  layer: Layer,
  step: Step,
  spots: Point[],
  plane: Plane,
  { ink, monochrome }: Pen,
): void {
  for (const { rows, colour } of step.clusters) {
    if (!colour) continue;
    const hull = polygonHull(
      rows.flatMap((row) => ring(spots[row], 13 - spots.length / 8)),
    ) as Point[];
    const paint = monochrome ? ink.muted : colour;
    addLine(layer, 'outline', `M${hull.join('L')}Z`, paint)
      .attr('data-of', rows[0])
      .attr('fill', paint)
      .attr('fill-opacity', 0.13);
  }

  const { pairs = [], centres, dendrograms } = step;
  const lines = pairs.map((pair) => pair.map((row) => spots[row]));
  if (centres?.length) {
    lines.push([plane.pixels(centres), plane.pixels(centres.slice(2))]);
    addLine(layer, 'centres', lines[0].map((centre) => dot(centre, 2.5)).join(''), ink.text).attr(
      'fill',
      ink.text,
    );
  }
  if (!lines.length) return;
  const data = lines.map((ends) => `M${ends.join('L')}`).join('');
  addLine(layer, 'pair latest', data, ink.text, 2)
    .attr('pathLength', 1)
    .attr('opacity', lines.length ** -0.4);
  if (lines.length > 1) return;
  const [[x1, y1], [x2, y2]] = lines[0];
  const [{ tree, merges }] = dendrograms;
  const label = halo(layer.append('g'), ink).attr('font-size', 12).attr('font-weight', 700);
  // To the side of the line and under it, clear of the points' names.
  const slope = Math.atan((y2 - y1) / (x2 - x1)) || 0;
  const at: Point = [(x1 + x2) / 2 - 32 * Math.sin(slope), (y1 + y2) / 2 + 20 * Math.cos(slope)];
  addText(label, figures(tree.height[merges - 1]), at, 'middle');
}
