import { interpolateRdBu, interpolateYlGnBu } from 'd3-scale-chromatic';
import {
  condensedIndex,
  type Dataset,
  type Distances,
  type Observations,
} from '../model/dataset.ts';
import type { Shading } from '../model/figure.ts';
import type { Method } from '../model/method.ts';

/** What a heatmap shows: a number for each row and column, and the colours that stand for them. */
export interface Cells {
  columns: number;
  labels?: string[];
  /** NaN if missing. */
  value(row: number, column: number): number;
  title: string;
  domain: [low: number, high: number];
  /** Equal steps from low to high. */
  colours: string[];
  /** Values beyond the domain take the colours of its ends. */
  clipped?: boolean;
  missing?: boolean;
}

/** The shading that shows a table as the method sees it. */
export function shadingFor({ metric, scale = 'none' }: Method = {}): Shading {
  if (metric === 'correlation' || metric === 'abscorrelation' || metric === 'spearman')
    return 'rows';
  return scale !== 'none' || metric === 'gower' ? 'columns' : 'values';
}

export function toCells(data: Dataset, shading: Shading): Cells {
  if (data.kind === 'distances') return distanceCells(data);
  const { d, values } = data;
  const table = { columns: d, labels: data.columns, missing: values.includes(NaN) };
  if (shading !== 'values') return { ...table, ...scoreCells(data, shading) };
  const [low, high] = rangeOf(values);
  const value = (row: number, column: number) => values[row * d + column];
  if (low < 0 && high > 0) return { ...table, value, title: 'Value', ...diverging(low, high) };
  return { ...table, value, title: 'Value', domain: [low, high], colours: ramp(interpolateYlGnBu) };
}

function distanceCells({ n, values, labels }: Distances): Cells {
  return {
    columns: n,
    labels,
    value: (i, j) => (i === j ? 0 : values[condensedIndex(n, Math.min(i, j), Math.max(i, j))]),
    title: 'Distance',
    domain: [0, rangeOf(values)[1]],
    colours: ramp((t) => interpolateYlGnBu(1 - t)),
  };
}

function scoreCells(
  { n, d, values }: Observations,
  within: 'rows' | 'columns',
): Omit<Cells, 'columns'> {
  const byRow = within === 'rows';
  const [count, mean, squares] = [0, 0, 0].map(() => new Float64Array(byRow ? n : d));
  for (let i = 0; i < values.length; i++) {
    if (Number.isNaN(values[i])) continue;
    const line = byRow ? Math.floor(i / d) : i % d;
    const deviation = values[i] - mean[line];
    mean[line] += deviation / ++count[line];
    squares[line] += deviation * (values[i] - mean[line]);
  }
  const spread = squares.map((sum, line) => Math.sqrt(sum / (count[line] - 1)) || 1);
  return {
    value(row, column) {
      const line = byRow ? row : column;
      return (values[row * d + column] - mean[line]) / spread[line];
    },
    title: byRow ? 'Row z-score' : 'Column z-score',
    clipped: true,
    ...diverging(-3, 3),
  };
}

function diverging(low: number, high: number): Pick<Cells, 'domain' | 'colours'> {
  const reach = Math.max(-low, high);
  return { domain: [-reach, reach], colours: ramp((t) => interpolateRdBu(1 - t)) };
}

export function ramp(interpolate: (t: number) => string): string[] {
  return Array.from({ length: 63 }, (_, level) => interpolate(level / 62));
}

/** The least and greatest of every `stride`th value, passing over missing ones. */
export function rangeOf(values: ArrayLike<number>, start = 0, stride = 1): [number, number] {
  let low = Infinity;
  let high = -Infinity;
  for (let i = start; i < values.length; i += stride) {
    if (values[i] < low) low = values[i];
    if (values[i] > high) high = values[i];
  }
  return low <= high ? [low, high] : [0, 0];
}
