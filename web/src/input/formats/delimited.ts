import type { Separator } from '../../model/reading.ts';
import type { Account } from '../account.ts';
import type { Grid } from '../grid.ts';
import { withoutComments, withoutFootnotes } from '../guess/comments.ts';
import { hasSpanningRow } from '../guess/header.ts';
import { skipRows, withoutTitles } from '../guess/titles.ts';
import { split } from '../split.ts';

/** CSV, TSV and their kin, as spreadsheets, R and pandas write them. */
export function readDelimited(text: string, separator: Separator, account: Account): Grid {
  let grid = withoutTitles(withoutComments(split(text, separator), account), account);
  if (hasSpanningRow(grid)) {
    grid = skipRows(grid, [0], account);
    account.implied.header = true;
  }
  const isWide = grid.filled(1) > 1;
  const isProse = (row: number) => isWide && grid.filled(row) === 1 && grid.words(row) === 1;
  return withoutFootnotes(grid, account, isProse);
}
