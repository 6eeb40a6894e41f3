import type { Span } from '../layout/projection.ts';
import {
  condensedIndex,
  type Dataset,
  type Distances,
  holdsCodes,
  type Observations,
} from '../model/dataset.ts';
import type { Basis } from '../model/heatmap.ts';

/** NaN if missing. */
type ValueAt = (row: number, column: number) => number;

/** What a heatmap shows: a number for each row and column. */
export interface Cells {
  /** A variant is 1 where a code differs from the commonest in its column, and otherwise 0. */
  kind: 'values' | 'scores' | 'distances' | 'variants';
  columns: number;
  labels?: string[];
  value: ValueAt;
  title: string;
  range: Span;
  /** Sorted: all the values that are present, or an even sample of very many. */
  sample: Float64Array;
  missing: boolean;
}

const SAMPLE_SIZE = 20_000;
const SCORE_TITLES = { rows: 'Row z-score', columns: 'Column z-score' };

/** `title` names what the data's own numbers are. */
export function toCells(data: Dataset, basis: Basis, title = 'Value'): Cells {
  if (data.kind === 'distances') return distanceCells(data, title);
  const { n, d, values } = data;
  const table = { columns: d, labels: data.columns, missing: values.includes(NaN) };
  if (holdsCodes(data)) {
    const variants = { value: variantsOf(data), title: 'Against the consensus' };
    return {
      ...table,
      ...variants,
      kind: 'variants',
      range: [0, 1],
      sample: Float64Array.of(0, 1),
    };
  }
  const value = valuesOn(data, basis);
  const sample = sampleOf(n * d, (i) => value(Math.floor(i / d), i % d));
  if (basis === 'values')
    return { ...table, kind: 'values', value, sample, title, range: rangeOf(values) };
  const range: Span = [0, 0];
  for (let row = 0; row < n; row++) {
    for (let column = 0; column < d; column++) {
      const score = value(row, column);
      if (score < range[0]) range[0] = score;
      if (score > range[1]) range[1] = score;
    }
  }
  return { ...table, kind: 'scores', value, sample, title: SCORE_TITLES[basis], range };
}

function distanceCells({ n, values, labels }: Distances, title: string): Cells {
  return {
    kind: 'distances',
    columns: n,
    labels,
    value: (i, j) => (i === j ? 0 : values[condensedIndex(n, Math.min(i, j), Math.max(i, j))]),
    title,
    range: [0, rangeOf(values)[1]],
    // With the diagonal, which is much of a small matrix.
    sample: sampleOf(values.length + Math.ceil(n / 2), (i) => values[i] ?? 0),
    missing: false,
  };
}

export function valuesOn({ n, d, values }: Observations, basis: Basis): ValueAt {
  if (basis === 'values') return (row, column) => values[row * d + column];
  const byRow = basis === 'rows';
  const [count, mean, squares] = [0, 0, 0].map(() => new Float64Array(byRow ? n : d));
  for (let i = 0; i < values.length; i++) {
    if (Number.isNaN(values[i])) continue;
    const line = byRow ? Math.floor(i / d) : i % d;
    const deviation = values[i] - mean[line];
    mean[line] += deviation / ++count[line];
    squares[line] += deviation * (values[i] - mean[line]);
  }
  const spread = squares.map((sum, line) => Math.sqrt(sum / (count[line] - 1)) || 1);
  return (row, column) => {
    const line = byRow ? row : column;
    return (values[row * d + column] - mean[line]) / spread[line];
  };
}

function variantsOf({ n, d, values }: Observations): ValueAt {
  // Found when first asked for, as a long alignment shows only a sample of its columns.
  const commonest = new Float64Array(d);
  const find = (column: number) => {
    const counts = new Map<number, number>();
    let [code, most] = [1, 0];
    for (let i = column; i < n * d; i += d) {
      const count = values[i] ? (counts.get(values[i]) ?? 0) + 1 : 0;
      counts.set(values[i], count);
      if (count > most) [code, most] = [values[i], count];
    }
    return code;
  };
  return (row, column) => {
    commonest[column] ||= find(column);
    return Math.sign(Math.abs(values[row * d + column] - commonest[column]));
  };
}

/** Steps by the golden ratio, which falls in with no number of columns. */
function sampleOf(count: number, valueAt: (i: number) => number): Float64Array {
  return Float64Array.from({ length: Math.min(count, SAMPLE_SIZE) }, (_, i) =>
    valueAt(count > SAMPLE_SIZE ? Math.floor(((i * 0.6180339887498949) % 1) * count) : i),
  )
    .filter((value) => !Number.isNaN(value))
    .sort();
}

/** The least and greatest of every `stride`th value, passing over missing ones. */
export function rangeOf(values: ArrayLike<number>, start = 0, stride = 1): Span {
  let low = Infinity;
  let high = -Infinity;
  for (let i = start; i < values.length; i += stride) {
    if (values[i] < low) low = values[i];
    if (values[i] > high) high = values[i];
  }
  return low <= high ? [low, high] : [0, 0];
}
