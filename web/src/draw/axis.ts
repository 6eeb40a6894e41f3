import { axisBottom, axisLeft, axisTop } from 'd3-axis';
import type { ScaleLinear } from 'd3-scale';
import type { Ink } from './palette.ts';
import { addLayer, addText, type Layer } from './svg.ts';
import { formatNumber } from './text.ts';

const AXES = { top: axisTop, bottom: axisBottom, left: axisLeft };

export interface AxisPlace {
  /** Which side of the line the numbers are on. */
  side: keyof typeof AXES;
  /** The line's y, or its x if the side is left. */
  at: number;
  title?: string;
}

/** The room that an axis takes with its numbers and title. */
export const AXIS_ROOM = { top: 42, bottom: 42, left: 68 };

export function drawAxis(
  parent: Layer,
  scale: ScaleLinear<number, number>,
  { side, at, title }: AxisPlace,
  ink: Ink,
): Layer {
  const [from, to] = scale.range();
  const upright = side === 'left';
  const axis = AXES[side]<number>(scale)
    .ticks(Math.max(2, Math.abs(to - from) / (upright ? 55 : 85)))
    .tickFormat((value) => formatNumber(value, 12))
    .tickSize(4)
    .tickSizeOuter(0);
  const layer = addLayer(parent, 'axis')
    .attr('transform', upright ? `translate(${at},0)` : `translate(0,${at})`)
    .call(axis)
    .attr('font-family', null)
    .attr('font-size', 11);
  layer.selectAll('path, line').attr('stroke', ink.muted).attr('stroke-width', 1);
  if (title) {
    // A title longer than its axis starts with the axis, so as not to leave the figure.
    const cramped = !upright && title.length * 6.5 > Math.abs(to - from);
    const along = cramped ? Math.min(from, to) : (from + to) / 2;
    const away = (AXIS_ROOM[side] - 11) * (side === 'bottom' ? 1 : -1);
    const anchor = cramped ? 'start' : 'middle';
    addText(layer, title, upright ? [away, along] : [along, away], anchor, upright ? -90 : 0).attr(
      'font-size',
      12,
    );
  }
  layer.selectAll('text').attr('fill', ink.muted);
  return layer;
}
