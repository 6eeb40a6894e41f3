import type { Point } from '../layout/projection.ts';
import { condensedIndex, type Dataset, labelOf } from '../model/dataset.ts';
import { letters } from './words.ts';

// Every edit gives a new dataset. The user's own is never changed.

export interface Points {
  at: Point[];
  axes: string[];
}

/** The rows as points, if there are two columns and no gaps. */
export function pointsOf(data: Dataset): Points | undefined {
  if (data.kind === 'distances' || data.d !== 2 || data.values.some(Number.isNaN)) return;
  const { n, values, columns = ['x', 'y'] } = data;
  const at = Array.from({ length: n }, (_, row): Point => [values[2 * row], values[2 * row + 1]]);
  return { at, axes: columns };
}

/** Just these rows, in rising order. They keep their labels, or their numbers. */
export function withRows(data: Dataset, rows: number[]): Dataset {
  const numbers = (row: number, index: number) =>
    data.kind === 'distances'
      ? rows.slice(index + 1).map((other) => data.values[condensedIndex(data.n, row, other)])
      : [...data.values.slice(row * data.d, (row + 1) * data.d)];
  return {
    ...data,
    n: rows.length,
    values: Float64Array.from(rows.flatMap(numbers)),
    labels: rows.map((row) => labelOf(data, row)),
    annotations: data.annotations?.map(({ name, values }) => ({
      name,
      values: rows.map((row) => values[row] ?? ''),
    })),
  };
}

const rowsUpTo = (count: number): number[] => [...Array(count).keys()];

/** So many rows, evenly spaced from the first to the last. */
export function sampled(data: Dataset, count: number): Dataset {
  const rows = rowsUpTo(count).map((index) => Math.round((index * (data.n - 1)) / (count - 1)));
  return withRows(data, rows);
}

export function withoutPoint(data: Dataset, row: number): Dataset {
  const others = rowsUpTo(data.n).filter((other) => other !== row);
  return withRows(data, others);
}

/** A label that no row has: a letter among letters, and otherwise a number. */
function freeLabel(labels: string[]): string {
  const name = (index: number) =>
    /^[A-Z]$/.test(labels[0]) ? letters(index) : String(labels.length + index + 1);
  let index = 0;
  while (labels.includes(name(index))) index++;
  return name(index);
}

/** Moves a point or, if the row is n, adds one. */
export function withPoint(data: Dataset, row: number, point: Point): Dataset {
  const next = withRows(data, rowsUpTo(Math.max(data.n, row + 1)));
  const labels = next.labels as string[];
  if (row === data.n) labels[row] = freeLabel(labels.slice(0, row));
  const values = new Float64Array(2 * next.n);
  values.set(data.values);
  values.set(point, 2 * row);
  return { ...next, values };
}
