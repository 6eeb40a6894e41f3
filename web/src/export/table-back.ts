// The user's own table, with the groups beside it.

import type { OriginalTable } from '../input/original.ts';
import { type Dataset, labelOf } from '../model/dataset.ts';
import type { Origin } from '../model/origin.ts';
import type { Cell, Table } from './csv.ts';
import { type Column, type Grouped, groupColumns } from './groups.ts';

/** Stands in for an alignment or a list of pairs. */
function listOf(data: Dataset): OriginalTable {
  const { n, annotations = [] } = data;
  const items = Array.from({ length: n }, (_, row) => row);
  return {
    headings: ['label', ...annotations.map(({ name }) => name)],
    rows: items.map((row) => [labelOf(data, row), ...annotations.map(({ values }) => values[row])]),
    itemOfRow: items,
  };
}

/** A table that was given back once already has a column called "group". */
function freshHeadings(columns: Column[], existing: string[]): string[] {
  const taken = new Set(existing.map((heading) => heading.toLowerCase()));
  for (let copy = 1; ; copy++) {
    const headings = columns.map(({ heading }) => (copy === 1 ? heading : `${heading}_${copy}`));
    if (!headings.some((heading) => taken.has(heading))) return headings;
  }
}

/**
 * Every cell as it was typed, then the groups: as further columns or, where the table's columns
 * were clustered, as further rows. With `only`, it has just those rows of the tree, in that order.
 */
export function tableBack(
  grouped: Grouped,
  { read, rows: sourceRows }: Origin,
  original = listOf(read),
  only?: Int32Array,
): Table {
  const { headings, rows, itemOfRow, itemOfColumn, decimal } = original;
  const columns = groupColumns(grouped);
  const rowOfItem = new Int32Array(read.n).fill(-1);
  for (let row = 0; row < grouped.tree.n; row++) rowOfItem[sourceRows?.[row] ?? row] = row;
  const cellOf = ({ cell }: Column, item: number): Cell =>
    rowOfItem[item] >= 0 ? cell(rowOfItem[item]) : '';

  // The table's rows, or its columns, that are given back. An item may have several, in long records.
  const items = itemOfColumn ?? itemOfRow;
  let lines = items.map((_, line) => line);
  if (only) {
    const places = new Map(Array.from(only, (row, place) => [row, place]));
    const placeOf = (line: number) =>
      itemOfColumn && items[line] < 0 ? -1 : (places.get(rowOfItem[items[line]]) ?? Number.NaN);
    lines = lines.filter((line) => placeOf(line) >= -1).sort((a, b) => placeOf(a) - placeOf(b));
  }

  let cells: Cell[][];
  if (itemOfColumn) {
    const names = freshHeadings(
      columns,
      rows.map(([first]) => first),
    );
    const titled = items.indexOf(-1);
    cells = [
      ...(headings ? [headings, ...rows] : rows).map((row) => lines.map((line) => row[line])),
      ...columns.map((column, k) =>
        lines.map((line) => (line === titled ? names[k] : cellOf(column, items[line]))),
      ),
    ];
  } else {
    cells = lines.map((line) => [
      ...rows[line],
      ...columns.map((column) => cellOf(column, items[line])),
    ]);
    if (headings) cells.unshift([...headings, ...freshHeadings(columns, headings)]);
  }
  const kept = original.separator === ';' || original.separator === '\t';
  return {
    header: cells[0].map(String),
    length: cells.length - 1,
    row: (index) => cells[index + 1],
    texts: [...rows, ...columns.map(({ texts = [] }) => texts)],
    separator: kept ? original.separator : decimal === ',' ? ';' : ',',
  };
}
