import { scaleLinear } from 'd3-scale';
import { drawAxis } from '../draw/axis.ts';
import { type Ink, sizedColours, styledColours } from '../draw/palette.ts';
import { addLayer, addText, type Layer, Paths } from '../draw/svg.ts';
import { type Point, xy } from '../layout/projection.ts';
import type { FigureStyle } from '../model/figure.ts';
import type { Drawing } from './canvas.ts';
import type { Widths } from './widths.ts';

export interface SilhouettePlot extends Drawing {
  rowAt(point: Point): number | undefined;
}

const LEFT = 46;

/** Draws a bar for each row: the groups side by side, and in each the widest silhouette first. */
export function drawSilhouettes(
  parent: Layer,
  { width, height }: Drawing,
  { rows, groups, sizes, byRow, mean }: Widths,
  ink: Ink,
  style: FigureStyle,
): SilhouettePlot {
  const colourOf = styledColours(style, sizedColours(sizes));
  const foot = height - 22;
  const y = scaleLinear([Math.min(0, byRow[rows[0]]), 1], [foot, 10]);
  const room = width - 4 - LEFT;
  const gap = Math.min(6, room / 5 / sizes.length);
  const perRow = (room - gap * sizes.length) / groups.length;
  const members = Array.from(sizes, (): number[] => []);
  for (const row of rows.toReversed()) members[groups[row] - 1].push(row);

  const bars = new Paths();
  const ends: { row: number; right: number }[] = [];
  const numbers = addLayer(parent, 'groups').attr('font-size', 11).attr('fill', ink.muted);
  addText(numbers, 'Group', [LEFT - 8, foot + 13], 'end');
  let left = LEFT;
  let lastNumber = 0;
  for (const [index, measured] of members.entries()) {
    left += gap;
    // A group is as wide as its size, however many of its rows are in a sample.
    const span = sizes[index] * perRow;
    const pitch = span / measured.length;
    const inset = pitch > 4 ? 0.5 : 0;
    let outline = `M${xy([left, y(0)])}`;
    for (const row of measured) {
      const [from, to] = [left + inset, left + pitch - inset];
      outline += `H${from.toFixed(2)}V${y(byRow[row]).toFixed(2)}H${to.toFixed(2)}V${y(0)}`;
      left += pitch;
      ends.push({ row, right: left });
    }
    bars.add(colourOf(index + 1), `${outline}z`);
    const middle = left - span / 2;
    if (middle - lastNumber < 8 * String(index + 1).length + 2) continue;
    addText(numbers, String(index + 1), [middle, foot + 13], 'middle');
    lastNumber = middle;
  }

  const level = (value: number) =>
    addLayer(parent, 'level')
      .append('path')
      .attr('d', `M${LEFT},${y(value)}H${width - 4}`);
  level(0).attr('stroke', ink.border);
  bars.draw(addLayer(parent, 'silhouettes'), 'fill');
  level(mean).attr('stroke', ink.text).attr('stroke-dasharray', '4 3');
  drawAxis(parent, y, { side: 'left', at: LEFT }, ink);
  return { width, height, rowAt: ([x]) => ends.find(({ right }) => x < right)?.row };
}
