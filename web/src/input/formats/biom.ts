import { FarlinkError } from '../../model/error.ts';
import { range } from '../grid.ts';
import { type Entry, gridOfEntries } from './entries.ts';
import { formatted, type Layout } from './format.ts';

interface Item {
  id?: unknown;
  metadata?: Record<string, unknown> | null;
}

const fieldsOf = (items: (Item | null)[]): string[] => [
  ...new Set(items.flatMap((item) => Object.keys(item?.metadata ?? {}))),
];
const fieldOf = (item: Item | null, field: string): string =>
  [item?.metadata?.[field] ?? ''].flat().join('; ');

/** BIOM 1.0, sparse or dense. The metadata of its rows and columns become annotations. */
export function biomLayout(file: Record<string, unknown>): Layout | undefined {
  const { rows, columns, data, matrix_type: type } = file;
  if (!type || !Array.isArray(rows) || !Array.isArray(columns) || !Array.isArray(data))
    return undefined;
  const [across, down] = [fieldsOf(rows), fieldsOf(columns)];
  const [top, left] = [1 + down.length, 1 + across.length];
  const entries: Entry[] = [];
  const margin = (item: Item | null, fields: string[]) => [
    item?.id ?? '',
    ...fields.map((field) => fieldOf(item, field)),
  ];
  for (const i of range(top)) {
    for (const j of range(left))
      entries.push([i, j, (i ? !j && down[i - 1] : across[j - 1]) || '']);
  }
  for (const [i, row] of rows.entries()) {
    for (const [j, text] of margin(row, across).entries()) entries.push([top + i, j, text]);
  }
  for (const [j, column] of columns.entries()) {
    for (const [i, text] of margin(column, down).entries()) entries.push([i, left + j, text]);
  }
  const counts: Entry[] =
    type === 'sparse'
      ? data
      : data.flatMap((row, i) => [row].flat().map((value, j): Entry => [i, j, value]));
  for (const entry of counts) {
    const [i, j, value] = [entry].flat() as Entry;
    if (![i, j].every(Number.isInteger) || !(i in rows && j in columns)) {
      throw new FarlinkError('bad-row', 'This BIOM file has a value outside its rows and columns.');
    }
    entries.push([top + i, left + j, value]);
  }
  const implied = {
    kind: 'observations',
    header: true,
    labelColumn: 0,
    decimal: '.',
    pivot: null,
    annotationRows: range(down.length),
    columns: Object.fromEntries(across.map((_, j) => [j + 1, 'annotation' as const])),
  } as const;
  return { grid: gridOfEntries(entries, 0), implied, findings: formatted('a BIOM table') };
}
