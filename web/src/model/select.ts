// Some of a dataset's rows or columns, with their names and annotations.

import {
  type Annotation,
  condensedIndex,
  type Dataset,
  labelOf,
  type Observations,
} from './dataset.ts';
import type { Step } from './transform.ts';

type Indices = ArrayLike<number>;

const picked = (annotations: Annotation[] | undefined, at: Indices): Annotation[] | undefined =>
  annotations?.map((all) => ({ ...all, values: Array.from(at, (i) => all.values[i]) }));

/** Sequences stay in their narrower array. */
const roomLike = <Data extends Dataset>({ values }: Data, length: number): Data['values'] =>
  new (values.constructor as Float64ArrayConstructor)(length);

/** All that describes these rows but their values. A row that had only a number keeps it. */
export function textOfRows(
  data: Dataset,
  rows: Indices,
): Pick<Dataset, 'n' | 'labels' | 'annotations'> {
  const labels = Array.from(rows, (row) => labelOf(data, row));
  return { n: rows.length, labels, annotations: picked(data.annotations, rows) };
}

export function textOfColumns(
  data: Observations,
  columns: Indices,
): Pick<Observations, 'd' | 'columns' | 'columnAnnotations'> {
  const names = Array.from(columns, (column) => labelOf({ labels: data.columns }, column));
  const columnAnnotations = picked(data.columnAnnotations, columns);
  return { d: columns.length, columns: names, columnAnnotations };
}

export function selectRows<Data extends Dataset>(data: Data, rows: Indices): Data {
  const n = rows.length;
  const values = roomLike(data, data.kind === 'distances' ? (n * (n - 1)) / 2 : n * data.d);
  for (let i = 0, at = 0; i < n; i++) {
    if (data.kind === 'observations') {
      values.set(data.values.subarray(rows[i] * data.d, (rows[i] + 1) * data.d), i * data.d);
      continue;
    }
    const start = condensedIndex(data.n, rows[i], 0);
    for (let j = i + 1; j < n; j++) {
      const later = rows[j] > rows[i];
      values[at++] =
        data.values[later ? start + rows[j] : condensedIndex(data.n, rows[j], rows[i])];
    }
  }
  return { ...data, ...textOfRows(data, rows), values };
}

export function selectColumns(data: Observations, columns: Indices): Observations {
  const d = columns.length;
  const values = roomLike(data, data.n * d);
  for (let i = 0; i < data.n; i++) {
    for (let k = 0; k < d; k++) values[i * d + k] = data.values[i * data.d + columns[k]];
  }
  const holds = data.holds === 'places' && d < data.d ? undefined : data.holds;
  return { ...data, ...textOfColumns(data, columns), values, holds };
}

/** The positions of the rows or columns that a step lists, by name in any Unicode form or by position. */
export function listedBy({ of, which }: Step, data: Dataset): number[] {
  const { n, d = 0, labels, columns } = data as Observations;
  const names = { labels: of === 'rows' ? labels : columns };
  const listed = new Set(which.map((x) => (typeof x === 'string' ? x.normalize() : x)));
  const all = Array.from({ length: of === 'rows' ? n : d }, (_, at) => at);
  return all.filter((at) => listed.has(at) || listed.has(labelOf(names, at).normalize()));
}
