import type { Separator } from '../../model/reading.ts';
import type { Grid } from '../grid.ts';
import { withoutComments, withoutFootnotes } from '../guess/comments.ts';
import { hasSpanningRow } from '../guess/header.ts';
import { withoutMargin } from '../guess/margin.ts';
import { skipRows, withoutTitles } from '../guess/titles.ts';
import { split } from '../split.ts';
import type { Layout } from './format.ts';

/** The skipped row just above a header, if it gives groups of columns a name each. */
function spansOver(all: Grid, grid: Grid): string[] | undefined {
  const row = all.top.findIndex((each) => all.firsts[each] === grid.firsts[0]) - 1;
  if (row < 0 || all.numbers(row) > 0 || all.followsBlankLine(row + 1)) return undefined;
  const spans = all.texts(row);
  const groups = new Set(spans.slice(1).filter(Boolean)).size;
  if (groups < 2 || groups >= grid.extent(0) - 1 || spans.length < grid.extent(0)) return undefined;
  for (let j = 2; j < spans.length; j++) spans[j] ||= spans[j - 1];
  return spans;
}

/** CSV, TSV and their kin, as spreadsheets, R and pandas write them. */
export function readDelimited(text: string, separator: Separator): Layout {
  const all = withoutComments({ grid: split(text, separator), findings: [] });
  let layout = withoutMargin(withoutTitles(all));
  if (hasSpanningRow(layout.grid)) layout = { ...skipRows(layout, 1), implied: { header: true } };
  const { grid } = layout;
  const isWide = grid.filled(1) > 1;
  const isProse = (row: number) => isWide && grid.filled(row) === 1 && grid.words(row) === 1;
  return { ...withoutFootnotes(layout, isProse), spans: spansOver(all.grid, grid) };
}
