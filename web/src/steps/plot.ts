import { AXIS_ROOM, drawAxis } from '../draw/axis.ts';
import type { Size } from '../draw/sheet.ts';
import { addText, type Layer, type Pen } from '../draw/svg.ts';
import type { Point } from '../layout/projection.ts';
import type { Points } from './edit.ts';
import type { Lesson } from './lesson.ts';
import { drawOutlines } from './outlines.ts';
import { Plane } from './plane.ts';
import type { Step } from './step.ts';

/** Past this, a point shows its name only when it is spoken of or pointed at. */
export const MOST_NAMED_POINTS = 26;

export const PLOT_LEFT = 46;

export const isScaled = ({ method }: Lesson): boolean => (method.scale ?? 'none') !== 'none';

/** What is written beside each point: its label if there is room, and otherwise its key. */
export function tagsOf({ names: { labels, keys } }: Lesson): string[] {
  const fewShown = labels.length <= 12 || labels.length > MOST_NAMED_POINTS;
  return fewShown && labels.every(({ length }) => length <= 14) ? labels : keys;
}

/** Whether a point's tag must stand to its left. */
export function isNearEdge(plane: Plane, [x]: Point, tag: string): boolean {
  return x + 7 * tag.length > plane.x.range()[1] + 6;
}

/** Draws the axes and the clusters, but not the points. It is fitted to `fitted` while that holds them. */
export function drawPlot(
  layer: Layer,
  { width, height }: Size,
  lesson: Lesson,
  step: Step,
  { at, axes, fitted = at }: Points & { fitted?: Point[] },
  pen: Pen,
): { plane: Plane; spots: Point[] } {
  const floor = height - AXIS_ROOM.bottom;
  const ranges: [Point, Point] = [
    [PLOT_LEFT, width - 12],
    [floor, 18],
  ];
  let plane = new Plane(fitted, ranges, isScaled(lesson));
  if (!at.every((point) => plane.holds(plane.pixels(point))))
    plane = new Plane(at, ranges, isScaled(lesson));
  const spots = at.map((point) => plane.pixels(point));
  drawAxis(layer, plane.x, { side: 'bottom', at: floor, title: axes[0] }, pen.ink);
  drawAxis(layer, plane.y, { side: 'left', at: PLOT_LEFT }, pen.ink);
  // Above its axis, the title leaves the width to the points.
  addText(layer, axes[1], [PLOT_LEFT - 12, 7])
    .attr('font-size', 12)
    .attr('fill', pen.ink.muted);
  drawOutlines(layer, step, spots, plane, pen);
  return { plane, spots };
}
