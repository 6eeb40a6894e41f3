import { categoriesOf, type Dataset, holdsCodes, type Observations } from '../model/dataset.ts';
import { FarlinkError } from '../model/error.ts';
import type { Metric } from '../model/method.ts';
import { placeColumns } from '../model/places.ts';
import { outOfMemory } from './fault.ts';

/** A dataset, or the rows of a table. In rows, NaN and null are missing values. */
export type Clusterable = Dataset | ArrayLike<number>[];

/** The numbers of a dataset, as the core reads them. Distances have no `d`. */
export interface CoreData {
  n: number;
  d?: number;
  categorical?: number;
  latitude?: number;
  longitude?: number;
  /** The values are codes, and 0 is a missing one. */
  coded?: boolean;
  values: Dataset['values'] | Uint8Array | Uint16Array;
}

function allocate(count: number): Float64Array {
  try {
    return new Float64Array(count);
  } catch {
    throw outOfMemory();
  }
}

function fromRows(rows: ArrayLike<number>[]): Observations {
  const n = rows.length;
  const d = rows[0]?.length ?? 0;
  const values = allocate(n * d);
  for (let i = 0; i < n; i++) {
    const row = rows[i];
    if (row?.length !== d) {
      const found = row?.length === undefined ? 'is not an array' : `has ${row.length} values`;
      const message = `Row ${i + 1} ${found}. Give every row as an array of the first row's length.`;
      throw new FarlinkError('bad-row', message, { rows: [i] });
    }
    for (let k = 0; k < d; k++) {
      const value = row[k] ?? Number.NaN;
      if (typeof value !== 'number') {
        const message = `Row ${i + 1} has “${String(value)}” in column ${k + 1}. Give a number, or NaN for a missing value.`;
        throw new FarlinkError('bad-cell', message, { rows: [i], column: k });
      }
      values[i * d + k] = value;
    }
  }
  return { kind: 'observations', n, d, values };
}

function checkLength(what: string, found: number | undefined, expected: number): void {
  if (found === expected) return;
  const message = `The dataset has ${found ?? 'no'} ${what}, but its size calls for ${expected}.`;
  throw new FarlinkError('bad-row', message);
}

/** Checks the shape of a caller's data. The core checks the numbers. */
export function datasetFrom(input: Clusterable): Dataset {
  const data = Array.isArray(input) ? fromRows(input) : input;
  if (data?.kind !== 'observations' && data?.kind !== 'distances') {
    throw new FarlinkError('no-data', 'Give a dataset from parse(), or an array of rows.');
  }
  const { n } = data;
  const columns = data.kind === 'observations' ? data.d : 0;
  if (![n, columns].every((count) => Number.isInteger(count) && count >= 0)) {
    throw new FarlinkError('bad-row', "The dataset's n and d must be whole numbers.");
  }
  if (n < 2) {
    const found = n === 1 ? 'There is only one row' : 'There are no rows';
    throw new FarlinkError('no-data', `${found}. Clustering needs at least two rows.`);
  }
  const count = data.kind === 'observations' ? n * columns : (n * (n - 1)) / 2;
  checkLength('values', data.values?.length, count);
  if (data.labels) checkLength('labels', data.labels.length, n);
  if (data.kind === 'observations' && data.columns) {
    checkLength('column names', data.columns.length, columns);
  }
  for (const { name, values } of data.annotations ?? []) {
    checkLength(`values of “${name}”`, values?.length, n);
  }
  const isCompact = data.kind === 'observations' && data.values instanceof Float32Array;
  if (isCompact || data.values instanceof Float64Array) return data;
  return { ...data, values: numbersOf(data.values) };
}

/** Not `Float64Array.from`, which would make 0 of null and a missing value of a typing error. */
function numbersOf(list: ArrayLike<unknown>): Float64Array {
  const numbers = allocate(list.length);
  for (let i = 0; i < list.length; i++) {
    const value = list[i] ?? Number.NaN;
    if (typeof value !== 'number') {
      const message = `Value ${i + 1} of the dataset is “${String(value)}”. Give a number, or NaN for a missing value.`;
      throw new FarlinkError('bad-cell', message);
    }
    numbers[i] = value;
  }
  return numbers;
}

/** Appends each annotation as a column of category codes. */
function withCategories(data: Observations): CoreData {
  const { n, d, values } = data;
  const annotations = categoriesOf(data);
  const width = d + annotations.length;
  const wider = allocate(n * width);
  for (let i = 0; i < n; i++) wider.set(values.subarray(i * d, (i + 1) * d), i * width);
  annotations.forEach((annotation, k) => {
    const codes = new Map([['', Number.NaN]]);
    for (let i = 0; i < n; i++) {
      const category = annotation.values[i] ?? '';
      if (!codes.has(category)) codes.set(category, codes.size);
      wider[i * width + d + k] = codes.get(category) as number;
    }
  });
  return { n, d: width, categorical: annotations.length, values: wider };
}

/** Codes in as few bits as hold them, with 0 for NaN. Nothing if an allele's number is too large. */
function narrowed({ holds, values }: Observations): CoreData['values'] | undefined {
  if (holds !== 'alleles') return new Uint8Array(values);
  for (let at = 0; at < values.length; at++) if (values[at] > 0xffff) return undefined;
  return new Uint16Array(values);
}

/** Drops the text, which the core has no use for and a worker would be slow to receive. */
export function coreData(data: Dataset, metric: Metric): CoreData {
  const { values } = data;
  if (data.kind === 'distances') return { n: data.n, values };
  const codes = holdsCodes(data) && data.d > 0 && narrowed(data);
  if (codes) return { n: data.n, d: data.d, coded: true, values: codes };
  const table =
    metric === 'gower' ? withCategories(data) : { n: data.n, d: data.d, categorical: 0, values };
  if (table.d === 0) {
    const message = 'There is no column of numbers. Add one, or choose the Gower metric for text.';
    throw new FarlinkError('no-data', message);
  }
  const places = metric === 'greatcircle' ? placeColumns(data) : undefined;
  return { ...table, latitude: 0, longitude: 1, ...places };
}
