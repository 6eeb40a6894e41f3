import Papa from 'papaparse';
import { FarlinkError } from '../model/error.ts';
import type { ParsedDataset, ParseOptions } from '../model/reading.ts';

/** Reads a CSV or TSV table, or a square distance matrix, with a header. */
export function parse(text: string, options: ParseOptions = {}): ParsedDataset {
  const delimiter = options.separator ?? (text.includes('\t') ? '\t' : ',');
  const [header, ...rows] = Papa.parse<string[]>(text, {
    delimiter,
    skipEmptyLines: 'greedy',
  }).data;
  if (rows.length === 0) throw new FarlinkError('no-data', 'Paste a table or a distance matrix.');
  const isNumber = (cell: string) => cell === 'NA' || !Number.isNaN(Number(cell));
  const used = [...header.keys()].filter((j) => header[j] && rows.every((row) => isNumber(row[j])));
  const labels = used[0] === 0 ? undefined : rows.map((row) => row[0]);
  const columns = used.map((j) => header[j]);
  const table = rows.map((row) => used.map((j) => Number.parseFloat(row[j])));
  const n = rows.length;
  if (options.kind !== 'observations' && String(labels) === String(columns)) {
    const values = Float64Array.from(table.flatMap((row, i) => row.slice(i + 1)));
    return {
      kind: 'distances',
      n,
      values,
      labels,
      notes: ['Rows and columns have the same names.'],
    };
  }
  const values = Float64Array.from(table.flat());
  return { kind: 'observations', n, d: used.length, values, labels, columns, notes: [] };
}
