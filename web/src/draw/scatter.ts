import { type ScaleLinear, scaleLinear } from 'd3-scale';
import { type Point, type Rect, xy } from '../layout/projection.ts';
import { AXIS_ROOM, drawAxis } from './axis.ts';
import { rangeOf } from './cells.ts';
import { drawGrid } from './grid.ts';
import type { Grouping } from './groups.ts';
import { drawMapLabels } from './map-labels.ts';
import { drawOutlines, outlinesOf } from './outlines.ts';
import { NEUTRAL_COLOUR } from './palette.ts';
import type { Plane } from './plane.ts';
import { addLayer, addText, dot, type Layer, Paths, type Pen } from './svg.ts';
import { formatNumber } from './text.ts';

/** Where a row stands in a scatter plot. NaN if it lacks a value. */
export type Locate = (row: number) => Point;

type Scale = ScaleLinear<number, number>;

const MAX_DOTS = 5000;
const KM_PER_DEGREE = 111.195;

/** A regular polygon of about the area of a dot. */
const polygon =
  (corners: number, turn: number) =>
  ([x, y]: Point, radius: number): string => {
    const reach = radius * (corners === 3 ? 1.5 : 1.25);
    const angles = Array.from({ length: corners }, (_, i) => (2 * Math.PI * (i + turn)) / corners);
    const points = angles.map((angle) =>
      xy([x + reach * Math.sin(angle), y - reach * Math.cos(angle)]),
    );
    return Number.isNaN(x + y) ? '' : `M${points.join('L')}Z`;
  };

/** What tells groups apart in black and white. */
const SHAPES = [dot, polygon(3, 0), polygon(4, 0.5), polygon(4, 0), polygon(3, 0.5)];

export function dotRadius(rows: number): number {
  return rows > MAX_DOTS ? 1.3 : rows > 300 ? 2 : 4;
}

/** Draws the rows as points in a square, with their groups coloured, outlined and numbered. */
export function drawScatter(
  parent: Layer,
  plane: Plane,
  grouping: Grouping | undefined,
  side: number,
  pen: Pen,
): Locate {
  const { ink } = pen;
  const length = side - AXIS_ROOM.left - 16;
  const plot = {
    x: AXIS_ROOM.left,
    y: side - AXIS_ROOM.bottom - length,
    width: length,
    height: length,
  };
  const [x, y] = scalesFor(plane, plot);
  // The scales are linear, and calling them a million times would be felt.
  const [x0, y0] = [x.domain()[0], y.domain()[0]];
  const [perX, perY] = [length / (x.domain()[1] - x0), length / (y.domain()[1] - y0)];
  const locate: Locate = (row) => [
    plot.x + (plane.x[row] - x0) * perX,
    plot.y + length - (plane.y[row] - y0) * perY,
  ];

  const layer = addLayer(parent, 'scatter');
  const [across, up] = plane.titles;
  const titleRoom = { length, font: pen.font };
  drawAxis(layer, x, { side: 'bottom', at: plot.y + length, title: across, titleRoom }, ink);
  drawAxis(layer, y, { side: 'left', at: plot.x, title: up, titleRoom }, ink);
  const n = plane.x.length;
  const outlines = grouping ? outlinesOf(grouping, locate, side) : [];
  drawOutlines(layer, outlines);
  if (n <= MAX_DOTS) drawDots(layer, n, grouping, locate, pen);
  else drawPixels(layer, n, grouping, locate, plot, pen.live);
  drawMapLabels(layer, plane, outlines, locate, plot, pen);
  if (plane.parallel !== undefined) drawScaleBar(layer, y, plane.parallel, plot, pen);
  return locate;
}

function drawDots(
  layer: Layer,
  n: number,
  grouping: Grouping | undefined,
  locate: Locate,
  { ink, monochrome }: Pen,
): void {
  const dots = new Paths();
  for (let row = 0; row < n; row++) {
    const colour = grouping ? grouping.colourOf(grouping.groups[row]) : ink.muted;
    const shape = monochrome && grouping ? SHAPES[(grouping.groups[row] - 1) % SHAPES.length] : dot;
    dots.add(colour, shape(locate(row), dotRadius(n)));
  }
  dots.draw(addLayer(layer, 'points').attr('fill-opacity', 0.85), 'fill');
}

function drawPixels(
  layer: Layer,
  n: number,
  grouping: Grouping | undefined,
  locate: Locate,
  plot: Rect,
  live: boolean,
): void {
  const columns = Math.round(plot.width / (live ? 1.5 : 1));
  const cells = new Uint8Array(columns * columns);
  const cellAt = (pixels: number) => Math.floor((pixels / plot.width) * columns);
  const colours = [NEUTRAL_COLOUR];
  const byGroup = new Uint8Array((grouping?.count ?? 0) + 1).map((_, group) => {
    const colour = group && grouping ? grouping.colourOf(group) : NEUTRAL_COLOUR;
    return colours.indexOf(colour) + 1 || colours.push(colour);
  });
  for (let row = 0; row < n; row++) {
    const [left, top] = locate(row);
    const cell = cellAt(top - plot.y) * columns + cellAt(left - plot.x);
    if (cell >= 0) cells[cell] = byGroup[grouping?.groups[row] ?? 0];
  }
  drawGrid(layer, { columns, rows: columns, cells, colours }, plot, live);
}

/** Columns of like spread share a unit too, so that distances look as they are. */
function scalesFor({ x, y, aspect }: Plane, plot: Rect): Scale[] {
  const ranges = [rangeOf(x), rangeOf(y)];
  const units = [aspect ?? 1, 1];
  const spans = ranges.map(
    ([low, high], axis) => (high - low) * units[axis] || (aspect ? 0 : Math.abs(low) || 1),
  );
  const longest = Math.max(...spans) || 1;
  const alike = aspect || longest < 3 * Math.min(...spans);
  const pixels = [
    [plot.x, plot.x + plot.width],
    [plot.y + plot.height, plot.y],
  ];
  return ranges.map(([low, high], axis) => {
    const reach = (0.55 * (alike ? longest : spans[axis])) / units[axis];
    return scaleLinear([(low + high) / 2 - reach, (low + high) / 2 + reach], pixels[axis]);
  });
}

function drawScaleBar(parent: Layer, y: Scale, parallel: number, plot: Rect, { ink }: Pen): void {
  const degrees = y.domain()[1] - y.domain()[0];
  const across = degrees * KM_PER_DEGREE;
  const km = scaleLinear().domain([0, across]).ticks(6)[1];
  const length = (km / across) * plot.width;
  const start: Point = [plot.x + 8, plot.y + plot.height - 10];
  const layer = addLayer(parent, 'scale-bar').attr('font-size', 11).attr('fill', ink.muted);
  layer
    .append('path')
    .attr('d', `M${xy(start)}v4h${length.toFixed(2)}v-4`)
    .attr('fill', 'none')
    .attr('stroke', ink.muted);
  // Over many degrees, the scale from west to east changes with the latitude.
  const where =
    degrees > 10 ? ` at ${Math.abs(parallel).toFixed()}°${parallel < 0 ? 'S' : 'N'}` : '';
  addText(layer, `${formatNumber(km)} km${where}`, [start[0] + length + 5, start[1] + 1]);
}
