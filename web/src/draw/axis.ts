import { axisBottom, axisLeft, axisTop } from 'd3-axis';
import type { ScaleContinuousNumeric } from 'd3-scale';
import { clamp } from '../layout/projection.ts';
import type { Ink } from './palette.ts';
import { addLayer, addText, type Layer } from './svg.ts';
import { formatNumber, measure } from './text.ts';

const AXES = { top: axisTop, bottom: axisBottom, left: axisLeft };

export interface AxisPlace {
  /** Which side of the line the numbers are on. */
  side: keyof typeof AXES;
  /** The line's y, or its x if the side is left. */
  at: number;
  title?: string;
  /** How far the title may run from the start of the axis. A longer one is set smaller. */
  titleRoom?: { length: number; font: string };
  /** Default: round numbers, evenly spaced. */
  ticks?: number[];
  format?: Format;
}

/** The room that an axis takes with its numbers and title. */
export const AXIS_ROOM = { top: 42, bottom: 42, left: 68 };

type Scale = ScaleContinuousNumeric<number, number>;
type Format = (value: number) => string;

const tickLabel: Format = (value) => formatNumber(value, 12);
const labelWidth = (label: string): number => 7.3 * label.length;
/** Pixels for a level number beside an upright axis, and for one beyond the end of any axis. */
const SPARE = { beside: 46, beyond: 14 };

/** Round numbers, thinned where their labels would touch, to one if even the first and last would. */
function ticksFor(
  scale: Scale,
  { side, ticks: given, format = tickLabel }: AxisPlace,
): { ticks: number[]; along: boolean } {
  const upright = side === 'left';
  const [from, to] = scale.range();
  const ticks = given ?? scale.ticks(Math.max(3, Math.abs(to - from) / (upright ? 55 : 85)));
  const widest = Math.max(...ticks.map((tick) => labelWidth(format(tick))));
  const along = !upright || widest > SPARE.beside;
  if (ticks.length < 2) return { ticks, along };
  const room = along ? 12 + widest : 16;
  const closest = Math.min(
    ...ticks.slice(1).map((tick, i) => Math.abs(scale(tick) - scale(ticks[i]))),
  );
  const stride = Math.ceil(room / closest);
  const ends = Math.abs(scale(ticks[0]) - scale(ticks[ticks.length - 1]));
  if (along && ends < widest / 2 + 10) return { ticks: ticks.slice(-1), along };
  return { ticks: ticks.filter((_, i) => i % Math.min(stride, ticks.length - 1) === 0), along };
}

/** Sets the numbers along the axis, and draws back those that would overhang its ends. */
function setAlong(layer: Layer, scale: Scale, upright: boolean, format: Format): void {
  const [low, high] = scale.range().sort((a, b) => a - b);
  const shift = (value: number) => {
    const overhang = labelWidth(format(value)) / 2 - SPARE.beyond;
    return Math.round(clamp(scale(value), low + overhang, high - overhang) - scale(value));
  };
  const numbers = layer.selectAll<SVGTextElement, number>('.tick text');
  if (upright) {
    numbers.attr('transform', (value) => `translate(-13,${shift(value)}) rotate(-90)`);
    numbers.attr('x', 0).attr('text-anchor', 'middle');
  } else numbers.attr('x', shift);
}

export function drawAxis(parent: Layer, scale: Scale, place: AxisPlace, ink: Ink): Layer {
  const { side, at, title, format = tickLabel, titleRoom } = place;
  const [from, to] = scale.range();
  const upright = side === 'left';
  const { ticks, along } = ticksFor(scale, place);
  const axis = AXES[side]<number>(scale)
    .tickValues(ticks)
    .tickFormat(format)
    .tickSize(4)
    .tickSizeOuter(0);
  const layer = addLayer(parent, 'axis')
    .attr('transform', upright ? `translate(${at},0)` : `translate(0,${at})`)
    .call(axis)
    .attr('font-family', null)
    .attr('font-size', 11);
  layer.selectAll('path, line').attr('stroke', ink.muted).attr('stroke-width', 1);
  if (along) setAlong(layer, scale, upright, format);
  if (title) {
    // A title longer than its axis starts with the axis, so as not to leave the figure.
    const ems = titleRoom ? measure(title, titleRoom.font) : title.length * 0.54;
    const cramped = (!upright || titleRoom) && ems * 12 > Math.abs(to - from);
    const middle = cramped ? Math.min(from, to) : (from + to) / 2;
    const away = (AXIS_ROOM[side] - 11) * (side === 'bottom' ? 1 : -1);
    const anchor = !cramped ? 'middle' : upright ? 'end' : 'start';
    const size = Math.min(12, (titleRoom?.length ?? Infinity) / ems);
    addText(
      layer,
      title,
      upright ? [away, middle] : [middle, away],
      anchor,
      upright ? -90 : 0,
    ).attr('font-size', +size.toFixed(1));
  }
  layer.selectAll('text').attr('fill', ink.muted);
  return layer;
}
