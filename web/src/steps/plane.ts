import { type ScaleLinear, scaleLinear } from 'd3-scale';
import type { Point } from '../layout/projection.ts';

const MARGIN = 24;
/** Multiples of these, modulo 1, fill a square evenly. */
const SCATTER = [0.755, 0.57];

function extent(points: Point[], axis: number): Point {
  const values = points.map((point) => point[axis]);
  return [Math.min(...values), Math.max(...values)];
}

/** How tall the points stand for their width. */
export function aspectOf(points: Point[]): number {
  const [[left, right], [bottom, top]] = [extent(points, 0), extent(points, 1)];
  return (top - bottom) / (right - left) || 0;
}

/** Between the data's units and the pixels of a plot. */
export class Plane {
  readonly x: ScaleLinear<number, number>;
  readonly y: ScaleLinear<number, number>;

  /** Unless the columns are `scaled`, both axes share a unit, so distances look as they are. */
  constructor(points: Point[], ranges: [x: Point, y: Point], scaled: boolean) {
    const axes = ranges.map((range, axis) => {
      const [low, high] = extent(points, axis);
      return {
        middle: low / 2 + high / 2,
        span: high - low,
        pixels: Math.abs(range[1] - range[0]),
      };
    });
    const weight = (span: number) => (scaled && span) || 1;
    const unit = Math.max(
      ...axes.map(({ span, pixels }) => span / weight(span) / (pixels - 2 * MARGIN)),
    );
    [this.x, this.y] = axes.map(({ middle, span, pixels }, axis) => {
      const reach = (unit * weight(span) * pixels) / 2 || Math.abs(middle) || 1;
      return scaleLinear([middle - reach, middle + reach], ranges[axis]);
    });
  }

  pixels([x, y]: Iterable<number>): Point {
    return [this.x(x), this.y(y)];
  }

  holds(pixels: Point): boolean {
    return [this.x, this.y].every((scale, axis) => {
      const [from, to] = scale.range();
      return (pixels[axis] - from) * (pixels[axis] - to) <= 0;
    });
  }

  /** Pixels for a new point: the first in an even scatter that are clear of those taken. */
  vacancy(taken: Point[]): Point {
    for (let tries = 0; ; tries++) {
      const spot = [this.x, this.y].map((scale, axis) => {
        const [from, to] = scale.range();
        return from + (to - from) * (0.1 + 0.8 * ((0.5 + tries * SCATTER[axis]) % 1));
      }) as Point;
      const clear = ([x, y]: Point) => Math.hypot(x - spot[0], y - spot[1]) > MARGIN - tries / 4;
      if (taken.every(clear)) return spot;
    }
  }

  /** The point at these pixels, kept within the plot and to the digits that a hand can set. */
  point(pixels: Point): Point {
    return [this.x, this.y].map((scale, axis) => {
      const [low, high] = scale.domain();
      const step = 10 ** Math.floor(Math.log10(4 * Math.abs(scale.invert(1) - scale.invert(0))));
      const value = Math.min(high - 2 * step, Math.max(low + 2 * step, scale.invert(pixels[axis])));
      return +(Math.round(value / step) * step).toPrecision(15);
    }) as Point;
  }
}
