import { scaleLinear } from 'd3-scale';
import type { Span } from '../layout/projection.ts';
import type { Colouring, Palette } from '../model/heatmap.ts';
import {
  interpolateBlues,
  interpolateGreys,
  interpolatePRGn,
  interpolateRdBu,
  interpolateRdYlBu,
  interpolateReds,
  interpolateYlGnBu,
} from './brewer.ts';
import type { Cells } from './cells.ts';
import { formatNumber } from './text.ts';

/** What a key shows of a run of colours. */
export interface Ramp {
  /** Equal steps from low to high. */
  colours: string[];
  /** Each at its share of the way. The two ends come first, and the rest by importance. */
  ticks: [share: number, label: string][];
}

export interface ColourScale extends Ramp {
  domain: Span;
  /** From 0 at the low limit to 1 at the high one, and beyond. */
  shareOf(value: number): number;
}

type Interpolator = (share: number) => string;

export function ramp(interpolate: Interpolator): string[] {
  return Array.from({ length: 63 }, (_, level) => interpolate(level / 62));
}

/** Nine stops follow van der Walt and Smith's maps closely, at a twentieth of the bytes. */
function through(stops: string): Interpolator {
  const colours = stops.split(' ');
  return scaleLinear(
    [...colours.keys()].map((i) => i / (colours.length - 1)),
    colours,
  );
}

const reversed = (interpolate: Interpolator) => (share: number) => interpolate(1 - share);

const DIVERGING: Partial<Record<Palette, Interpolator>> = {
  'blue-red': reversed(interpolateRdBu),
  'blue-yellow-red': reversed(interpolateRdYlBu),
  'purple-green': interpolatePRGn,
};

/** Each runs from light to dark but viridis and magma, which everyone knows the other way. */
const SEQUENTIAL: Partial<Record<Palette, Interpolator>> = {
  'yellow-blue': interpolateYlGnBu,
  viridis: through('#440154 #472d7b #3b528b #2c728e #21918c #28ae80 #5ec962 #addc30 #fde725'),
  magma: through('#000004 #1d1147 #51127c #832681 #b73779 #e75263 #fc8961 #fec488 #fcfdbf'),
  blues: interpolateBlues,
  reds: interpolateReds,
  greys: interpolateGreys,
};

/** A step at zero keeps the signs apart however small the cells: light is below, dark above. */
const signedGreys: Interpolator = (share) =>
  interpolateGreys(0.75 * share + (share > 0.5 ? 0.25 : 0.02));

/** The share of the values that robust limits may leave beyond each end. */
const TAIL = 0.02;

/** Chooses the limits, the scale and the palette that the settings leave open. */
export function colourScaleFor(
  cells: Cells,
  { palette, colourScale, limits, colourMin, colourMax }: Colouring,
  monochrome = false,
): ColourScale {
  const { kind, range, sample } = cells;
  // Zeros would be every quantile of a sparse table.
  const present = sample.filter((value) => value !== 0);
  const quantile = (sorted: Float64Array, share: number) =>
    sorted[Math.round(share * (sorted.length - 1))] ?? 0;
  const bulk: Span = [
    Math.min(quantile(sample, TAIL), quantile(present, TAIL)),
    Math.max(quantile(sample, 1 - TAIL), quantile(present, 1 - TAIL)),
  ];
  const reach = Math.max(-bulk[0], bulk[1]);
  const sizes = present.map(Math.abs).sort();

  const balanced = Math.min(-bulk[0], bulk[1]) > reach / 4;
  const skewed = quantile(sizes, 0.5) < reach / 10;
  const scale =
    colourScale ?? (kind === 'scores' || balanced ? 'centred' : skewed ? 'log' : 'linear');
  const centred = scale === 'centred' && (kind === 'scores' || (range[0] < 0 && range[1] > 0));

  // The logarithm turns linear below this, so that zero and negative values have a place.
  const knee = powerBelow(Math.max(quantile(sizes, TAIL), reach / 1e5) || 1);
  const stretch = (value: number) =>
    scale === 'log' ? Math.sign(value) * Math.log1p(Math.abs(value) / knee) : value;

  let [low, high] = range;
  if (limits !== 'wide') [low, high] = rounded(robustLimits(range, bulk, stretch), scale);
  else if (kind === 'scores') [low, high] = [-3, 3];
  if (centred) [low, high] = [Math.min(low, -high), Math.max(-low, high)];
  // A limit that passes the other one takes that along.
  const width = high - low || 1;
  [low, high] = [colourMin ?? low, colourMax ?? high];
  if (low >= high && colourMin !== undefined) high = low + width;
  else if (low >= high && colourMax !== undefined) low = high - width;

  const name = palette ?? (centred ? 'blue-red' : 'yellow-blue');
  const aboutZero = (centred || name in DIVERGING) && low < 0 && high > 0;
  const [from, to] = [stretch(low), stretch(high)];
  const shareOf = aboutZero
    ? (value: number) => 0.5 + stretch(value) / (2 * (value < 0 ? -from : to))
    : (value: number) => (stretch(value) - from) / (to - from || 1);

  const greys = aboutZero ? signedGreys : interpolateGreys;
  const colours = ramp(
    monochrome ? greys : ((DIVERGING[name] ?? SEQUENTIAL[name]) as Interpolator),
  );
  // Near rows are the dark ones.
  const darkFirst = name === 'viridis' || name === 'magma';
  if (kind === 'distances' && (monochrome || !darkFirst)) colours.reverse();

  const within =
    scale === 'log'
      ? [0, 1, 2, 3, 4, 5, 6, 7, 8].flatMap((power) => [knee * 10 ** power, -knee * 10 ** power])
      : scaleLinear([low, high], [0, 1]).ticks(4);
  const ticks: Ramp['ticks'] = [
    [0, (range[0] < low ? '≤ ' : '') + formatNumber(low, 3)],
    [1, (range[1] > high ? '≥ ' : '') + formatNumber(high, 3)],
    ...[0, ...within]
      .filter((value) => value > low && value < high)
      .map((value): Ramp['ticks'][0] => [shareOf(value), formatNumber(value, 6)]),
  ];
  if (kind === 'variants') ticks.splice(0, Infinity, [0, 'same'], [1, 'differs']);
  return { domain: [low, high], shareOf, colours, ticks };
}

/** Each end is the true one, unless a few values would take much of the scale from the bulk. */
function robustLimits(range: Span, bulk: Span, stretch: (value: number) => number): Span {
  const spread = stretch(bulk[1]) - stretch(bulk[0]);
  const end = (side: number) =>
    spread > 0 && Math.abs(stretch(range[side]) - stretch(bulk[side])) > spread / 10
      ? bulk[side]
      : range[side];
  return [end(0), end(1)];
}

const powerBelow = (size: number) => 10 ** Math.floor(Math.log10(size));

/** Widens limits to one digit or, but for a log scale, to a round step of the range if that is nearer. */
function rounded([low, high]: Span, scale: Colouring['colourScale']): Span {
  const round = (value: number, toward: (x: number) => number) => {
    const power = powerBelow(Math.abs(value));
    return value && +(toward(+(value / power).toFixed(9)) * power).toPrecision(2);
  };
  const steps = scaleLinear([low, high], [0, 1]).nice(scale === 'centred' ? 8 : 20);
  const [least, most] = scale === 'log' ? [-Infinity, Infinity] : steps.domain();
  return [Math.max(least, round(low, Math.floor)), Math.min(most, round(high, Math.ceil))];
}
