import { type ScaleLinear, scaleLinear } from 'd3-scale';
import type { Point, Rect } from '../layout/projection.ts';
import { type Dataset, labelOf, type Observations } from '../model/dataset.ts';
import { AXIS_ROOM, drawAxis } from './axis.ts';
import { rangeOf } from './cells.ts';
import { drawGrid } from './grid.ts';
import type { Grouping } from './groups.ts';
import { GROUP_COLOURS, groupColour, type Ink, NEUTRAL_COLOUR } from './palette.ts';
import { addLayer, addText, dot, halo, type Layer, Paths, type Pen } from './svg.ts';
import { measure } from './text.ts';

/** Where a row stands in a scatter plot. NaN if it lacks a value. */
export type Locate = (row: number) => Point;

const MAX_DOTS = 5000;
const MAX_NUMBERED_GROUPS = 40;
const MAX_LABELLED_POINTS = 25;

export function hasTwoColumns(data: Dataset | undefined): data is Observations {
  return data?.kind === 'observations' && data.d === 2;
}

export function dotRadius(rows: number): number {
  return rows > MAX_DOTS ? 1.3 : rows > 300 ? 2 : 4;
}

/** Draws a table of two columns in a square, coloured and numbered by group. */
export function drawScatter(
  parent: Layer,
  data: Observations,
  grouping: Grouping | undefined,
  side: number,
  { ink, live, font }: Pen,
): Locate {
  const length = side - AXIS_ROOM.left - 16;
  const plot = {
    x: AXIS_ROOM.left,
    y: side - AXIS_ROOM.bottom - length,
    width: length,
    height: length,
  };
  const [x, y] = scalesFor(data, plot);
  // The scales are linear, and calling them a million times would be felt.
  const [x0, y0] = [x.domain()[0], y.domain()[0]];
  const [perX, perY] = [length / (x.domain()[1] - x0), length / (y.domain()[1] - y0)];
  const locate: Locate = (row) => [
    plot.x + (data.values[2 * row] - x0) * perX,
    plot.y + length - (data.values[2 * row + 1] - y0) * perY,
  ];

  const layer = addLayer(parent, 'scatter');
  const [xTitle, yTitle] = data.columns ?? ['Column 1', 'Column 2'];
  drawAxis(layer, x, { side: 'bottom', at: plot.y + length, title: xTitle }, ink);
  drawAxis(layer, y, { side: 'left', at: plot.x, title: yTitle }, ink);
  if (data.n <= MAX_DOTS) {
    const dots = new Paths();
    for (let row = 0; row < data.n; row++) {
      const colour = grouping ? groupColour(grouping.groups[row]) : ink.muted;
      dots.add(colour, dot(locate(row), dotRadius(data.n)));
    }
    dots.draw(addLayer(layer, 'points').attr('fill-opacity', 0.85), 'fill');
  } else {
    const columns = Math.round(length / (live ? 1.5 : 1));
    const cells = new Uint8Array(columns * columns);
    const cellAt = (pixels: number) => Math.floor((pixels / length) * columns);
    for (let row = 0; row < data.n; row++) {
      const [left, top] = locate(row);
      const colour = grouping ? (grouping.groups[row] - 1) % GROUP_COLOURS.length : 0;
      if (!Number.isNaN(left + top))
        cells[cellAt(top - plot.y) * columns + cellAt(left - plot.x)] = 1 + colour;
    }
    const colours = grouping ? GROUP_COLOURS : [NEUTRAL_COLOUR];
    drawGrid(layer, { columns, rows: columns, cells, colours }, plot, live);
  }

  const words = layer.append('g').attr('font-size', 11);
  if (data.n <= MAX_LABELLED_POINTS) labelPoints(halo(words, ink), data, locate, plot, font);
  else if (grouping && grouping.count <= MAX_NUMBERED_GROUPS) {
    numberGroups(words.attr('font-weight', 600), grouping, locate, ink);
  }
  return locate;
}

/** Columns of like spread share a unit, so that distances look as they are. */
export function scalesFor({ values }: Observations, plot: Rect): ScaleLinear<number, number>[] {
  const ranges = [rangeOf(values, 0, 2), rangeOf(values, 1, 2)];
  const spans = ranges.map(([low, high]) => high - low || Math.abs(low) || 1);
  const alike = Math.max(...spans) < 3 * Math.min(...spans);
  const pixels = [
    [plot.x, plot.x + plot.width],
    [plot.y + plot.height, plot.y],
  ];
  return ranges.map(([low, high], axis) => {
    const reach = 0.55 * (alike ? Math.max(...spans) : spans[axis]);
    return scaleLinear([(low + high) / 2 - reach, (low + high) / 2 + reach], pixels[axis]);
  });
}

/** Labels the points that have room for it on either side. The tree has every label. */
function labelPoints(
  layer: Layer,
  data: Observations,
  locate: Locate,
  plot: Rect,
  font: string,
): void {
  const points = Array.from({ length: data.n }, (_, row) => locate(row));
  const taken = points.map(([x, y]) => ({ from: x - 4, to: x + 4, y }));
  points.forEach(([x, y], row) => {
    const width = 11 * measure(labelOf(data, row), font);
    const from = [x + 7, x - 7 - width].find(
      (start) =>
        start > plot.x &&
        start + width < plot.x + plot.width + 16 &&
        !taken.some(
          (other) => Math.abs(other.y - y) < 10 && other.from < start + width && start < other.to,
        ),
    );
    if (from === undefined || Number.isNaN(y)) return;
    taken.push({ from, to: from + width, y });
    if (from > x) addText(layer, labelOf(data, row), [from, y]);
    else addText(layer, labelOf(data, row), [x - 7, y], 'end');
  });
}

function numberGroups(layer: Layer, { groups, count }: Grouping, locate: Locate, ink: Ink): void {
  const sums = Array.from({ length: count }, () => ({ x: 0, y: 0, size: 0 }));
  groups.forEach((group, row) => {
    const [x, y] = locate(row);
    if (Number.isNaN(x + y)) return;
    sums[group - 1].x += x;
    sums[group - 1].y += y;
    sums[group - 1].size++;
  });
  sums.forEach(({ x, y, size }, index) => {
    if (size === 0) return;
    // A number on a small group would hide it.
    const centre: Point = [x / size, y / size - (size < 6 ? 17 : 0)];
    layer
      .append('path')
      .attr('d', dot(centre, 9))
      .attr('fill', ink.background)
      .attr('fill-opacity', 0.85)
      .attr('stroke', groupColour(index + 1));
    addText(layer, String(index + 1), centre, 'middle');
  });
}
