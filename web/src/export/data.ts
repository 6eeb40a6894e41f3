import {
  condensedIndex,
  type Dataset,
  type Distances,
  labelOf,
  letterOf,
  type Observations,
} from '../model/dataset.ts';
import type { Join } from '../model/origin.ts';
import { csvPieces, type Table } from './csv.ts';

export const DATA_FILE = 'farlink-data.csv';
export const SHEET_FILE = 'farlink-annotations.csv';

function measurements(data: Observations): Table {
  const { n, d, values, annotations = [] } = data;
  const columns = data.columns ?? Array.from({ length: d }, (_, column) => `V${column + 1}`);
  return {
    header: ['label', ...columns, ...annotations.map(({ name }) => name)],
    length: n,
    row(row) {
      const cells: (string | number | null)[] = [labelOf(data, row)];
      for (let at = row * d; at < (row + 1) * d; at++) {
        cells.push(Number.isNaN(values[at]) ? null : (letterOf(data, values[at]) ?? values[at]));
      }
      for (const annotation of annotations) cells.push(annotation.values[row]);
      return cells;
    },
    texts: [data.labels ?? [], ...annotations.map((annotation) => annotation.values)],
  };
}

function squareMatrix(data: Distances): Table {
  const { n, values } = data;
  const labels = Array.from({ length: n }, (_, row) => labelOf(data, row));
  return {
    header: ['', ...labels],
    length: n,
    row(i) {
      const cells: (string | number)[] = [labels[i]];
      for (let j = 0; j < n; j++) {
        cells.push(i === j ? 0 : values[condensedIndex(n, Math.min(i, j), Math.max(i, j))]);
      }
      return cells;
    },
    texts: [],
  };
}

/** The data as they were read: labels, then unscaled measurements or distances, then annotations. */
export function dataCsv(data: Dataset): Generator<string> {
  return csvPieces(data.kind === 'distances' ? squareMatrix(data) : measurements(data));
}

/** The second table, with its names first. */
export function sheetCsv({ headings, rows }: Join): Generator<string> {
  return csvPieces({ header: headings, length: rows.length, row: (at) => rows[at], texts: rows });
}
