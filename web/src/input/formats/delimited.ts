import type { Separator } from '../../model/reading.ts';
import { withoutComments, withoutFootnotes } from '../guess/comments.ts';
import { hasSpanningRow } from '../guess/header.ts';
import { withoutMargin } from '../guess/margin.ts';
import { skipRows, withoutTitles } from '../guess/titles.ts';
import { split } from '../split.ts';
import type { Layout } from './format.ts';

/** CSV, TSV and their kin, as spreadsheets, R and pandas write them. */
export function readDelimited(text: string, separator: Separator): Layout {
  const all = withoutComments({ grid: split(text, separator), findings: [] });
  let layout = withoutMargin(withoutTitles(all));
  if (hasSpanningRow(layout.grid)) layout = { ...skipRows(layout, 1), implied: { header: true } };
  const { grid } = layout;
  const isWide = grid.filled(1) > 1;
  const isProse = (row: number) => isWide && grid.filled(row) === 1 && grid.words(row) === 1;
  return withoutFootnotes(layout, isProse);
}
