import { FarlinkError } from '../../model/error.ts';
import type { Guess } from '../finding.ts';
import type { Sheet } from '../sheet.ts';
import { findCell } from './mark.ts';

/** Fewer gaps than these, by number or by share, are taken for missing values. */
const LEAST_GAPS = 10;
const LEAST_SHARE = 0.25;

/** Species tables and pivot tables leave their zeros out: many gaps, no 0, and no `NA`. */
export function guessEmptyCells(
  { body }: Sheet,
  columns: number[],
  gaps: number,
): Guess<'missing' | 'zero'> {
  const isSparse = gaps >= Math.max(LEAST_GAPS, LEAST_SHARE * body.height * columns.length);
  const saysMissing = (row: number) =>
    columns.some((j) => /[n?]/i.test(body.text(row, j)) && !(body.value(row, j) > 0));
  const { values } = body.cells;
  if (
    !isSparse ||
    body.top.some(saysMissing) ||
    findCell(body, columns, (cell) => values[cell] <= 0)
  )
    return { value: 'missing' };
  const message = `${gaps} cells are empty and none is 0, so they could be zeros or missing values. Choose which.`;
  throw new FarlinkError('ambiguous', message, {}, [
    { label: 'They are zeros', options: { emptyCells: 'zero' } },
    { label: 'They are missing', options: { emptyCells: 'missing' } },
  ]);
}
