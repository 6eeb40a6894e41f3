import { type ScaleContinuousNumeric, scaleLinear } from 'd3-scale';

export type Point = [x: number, y: number];

export type Span = [from: number, to: number];

export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

/**
 * Takes a slot along the leaves and a depth to the page. Depth is in pixels from the leaves toward
 * the root, so labels and strips have negative depths. Marks drawn through it work in every layout.
 */
export interface Projection {
  /** Pixels a slot. */
  pitch: number;
  /** The slots in view. */
  window: Span;
  /** The same, parted at the gaps. */
  blocks: Span[];
  /** From merge height to depth. */
  depth: ScaleContinuousNumeric<number, number>;
  point(slot: number, depth: number): Point;
  invert(point: Point): [slot: number, depth: number];
  /** Path data that carries a line on from one slot to another at the same depth. */
  sweep(from: number, to: number, depth: number): string;
  /** The direction from the root to a leaf, in degrees clockwise from east, from -90 to 270. */
  outward(slot: number): number;
}

/** Blank pixels between blocks of leaves. They keep their size at every zoom. */
export interface Gaps {
  /** Rising slots. Each stands in the middle of its gap. */
  at: number[];
  size: number;
}

export interface Extent {
  slots: number;
  gaps?: Gaps;
  /** The height at the root's end of the axis. */
  ceiling: number;
  /** The part of the page that is drawn. Default: all of it. */
  view?: Rect;
}

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}

/** A point as path data. */
export function xy([x, y]: Point): string {
  return `${Math.round(x * 100) / 100},${Math.round(y * 100) / 100}`;
}

const OUTWARD = { left: 0, top: 90, right: 180, bottom: -90 };

/** A tree that fills a rectangle, with its root on the given side. */
export function linearProjection(
  rect: Rect,
  root: keyof typeof OUTWARD,
  { slots, ceiling, view = rect, gaps = { at: [], size: 0 } }: Extent,
): Projection {
  const upright = root === 'top' || root === 'bottom';
  const along = ({ x, y, width, height }: Rect) => (upright ? [x, width] : [y, height]);
  const [start, length] = along(rect);
  const [viewStart, viewLength] = along(view);
  const [near, reach] = upright ? [rect.y, rect.height] : [rect.x, rect.width];
  const sign = root === 'left' || root === 'top' ? -1 : 1;
  const base = sign < 0 ? near + reach : near;
  const pitch = (length - gaps.at.length * gaps.size) / slots;
  const pixelAt = (slot: number) => {
    let pixel = start + slot * pitch;
    for (const gap of gaps.at) pixel += (gaps.size * (Math.sign(slot - gap) + 1)) / 2;
    return pixel;
  };
  const slotAt = (pixel: number) => {
    let slot = (pixel - start) / pitch;
    for (const gap of gaps.at) if (slot > gap) slot = Math.max(gap, slot - gaps.size / pitch);
    return slot;
  };
  const point = (slot: number, depth: number): Point =>
    upright ? [pixelAt(slot), base + sign * depth] : [base + sign * depth, pixelAt(slot)];
  const [from, to] = [viewStart, viewStart + viewLength].map((end) => clamp(slotAt(end), 0, slots));
  const ends = [from, ...gaps.at.filter((gap) => gap > from && gap < to), to];
  return {
    pitch,
    window: [from, to],
    blocks: ends.slice(1).map((end, i) => [ends[i], end]),
    depth: scaleLinear([0, ceiling || 1], [0, reach]),
    point,
    invert: ([x, y]) => (upright ? [slotAt(x), (y - base) * sign] : [slotAt(y), (x - base) * sign]),
    sweep: (_from, to, depth) => `L${xy(point(to, depth))}`,
    outward: () => OUTWARD[root],
  };
}

/** The leaves run clockwise from twelve o'clock, and stop short to leave room for the axis. */
export const RADIAL_SWEEP = 1.9 * Math.PI;
const RADIAL_START = -0.49 * Math.PI;

/** A tree in the circle that fills a square. It reaches nearly to the centre, or `reach` pixels in. */
export function radialProjection(
  square: Rect,
  { slots, ceiling, view }: Extent,
  reach = Infinity,
): Projection {
  const radius = square.width / 2;
  const [cx, cy] = [square.x + radius, square.y + radius];
  const angle = (slot: number) => RADIAL_START + (RADIAL_SWEEP * slot) / slots;
  const point = (slot: number, depth: number): Point => [
    cx + (radius - depth) * Math.cos(angle(slot)),
    cy + (radius - depth) * Math.sin(angle(slot)),
  ];
  const invert = ([x, y]: Point): [number, number] => {
    const turn = (Math.atan2(y - cy, x - cx) - RADIAL_START + 2 * Math.PI) % (2 * Math.PI);
    return [(turn / RADIAL_SWEEP) * slots, radius - Math.hypot(x - cx, y - cy)];
  };
  const arc = (to: number, depth: number, clockwise: boolean) =>
    `A${xy([radius - depth, radius - depth])} 0 0 ${Number(clockwise)} ${xy(point(to, depth))}`;

  let window: Span = [0, slots];
  let visibleRadius = radius;
  if (view) {
    const corners = [view.x, view.x + view.width].flatMap((x) =>
      [view.y, view.y + view.height].map((y) => invert([x, y])),
    );
    window = slotsBetween(
      corners.map(([slot]) => slot),
      slots,
    );
    visibleRadius -= Math.max(0, Math.min(...corners.map(([, depth]) => depth)));
  }
  return {
    pitch: (visibleRadius * RADIAL_SWEEP) / slots,
    window,
    blocks: [window],
    depth: scaleLinear([0, ceiling || 1], [0, Math.min(reach, radius * 0.92)]),
    point,
    invert,
    sweep: (from, to, depth) => arc((from + to) / 2, depth, to > from) + arc(to, depth, to > from),
    outward: (slot) => (angle(slot) * 180) / Math.PI,
  };
}

/** The slots of a circle that a rectangle can show, given those toward its corners. */
function slotsBetween(corners: number[], slots: number): Span {
  const turn = (slots * 2 * Math.PI) / RADIAL_SWEEP;
  const unwound = corners.map((slot) => slot - turn * Math.round((slot - corners[0]) / turn));
  const [low, high] = [Math.min(...unwound), Math.max(...unwound)];
  if (high - low >= turn / 2) return [0, slots]; // The rectangle holds the centre.
  // It may lie across the gap, and so show either end of the leaves, or both.
  const shown = [-turn, 0, turn].filter((shift) => low + shift < slots && high + shift > 0);
  if (shown.length !== 1) return [0, shown.length && slots];
  return [Math.max(low + shown[0], 0), Math.min(high + shown[0], slots)];
}

/** A hair within its ends, so that a span takes in no part of a gap there. */
export function inside([from, to]: Span): Span {
  return [from + 1e-7, to - 1e-7];
}

/** The outline of the part in view of a band between two slots and two depths. */
export function sector(
  { window, point, sweep }: Projection,
  [start, end]: Span,
  [inner, outer]: [number, number],
): string {
  const [from, to] = inside([clamp(start, ...window), clamp(end, ...window)]);
  if (from >= to) return '';
  const back = `L${xy(point(to, outer))}${sweep(to, from, outer)}`;
  return `M${xy(point(from, inner))}${sweep(from, to, inner)}${back}Z`;
}
