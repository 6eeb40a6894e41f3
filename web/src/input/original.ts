import type { DecimalMark, Separator, Source } from '../model/reading.ts';
import { range } from './grid.ts';
import { keyOf } from './guess/records.ts';
import { outcomeOf } from './outcome.ts';

/** The user's own table, as typed, without its titles and comments. */
export interface OriginalTable {
  headings?: string[];
  /** All of one width. */
  rows: string[][];
  /** The dataset's row that each row went into, or -1. */
  itemOfRow: number[];
  /** Where the columns are clustered: the dataset's row that each column became, or -1. */
  itemOfColumn?: number[];
  separator?: Separator;
  decimal?: DecimalMark;
}

/** Gives nothing where the text has no row or column for each item, as in a list of pairs. */
export function originalTable({ text, options = {} }: Source): OriginalTable | undefined {
  const { data, error, sheet, chosen } = outcomeOf(text, options);
  if (!data) throw error;
  const { transpose, pivot, omitRows = [], separator, decimal } = chosen;
  const omitted = new Set(omitRows);
  const all = data.n + omitted.size;
  if (!sheet || (data.kind === 'distances' && !(sheet.isMatrix && sheet.body.height === all)))
    return undefined;
  const { whole, body, names, roles } = sheet;
  let kept = 0;
  const items = range(all).map((item) => (omitted.has(item) ? -1 : kept++));
  const isTurned = transpose && data.kind === 'observations';
  const codes = pivot && keyOf(body, pivot[isTurned ? 1 : 0]).codes;
  const isByColumn = isTurned && !pivot;
  let [next, measured] = [0, 0];
  const itemOfRow = range(whole.height).map((row) => {
    if (isByColumn || whole.firsts[row] !== body.firsts[next] || next === body.height) return -1;
    return items[codes ? codes[next++] : next++];
  });
  return {
    headings: names && roles.map((_, j) => names[j] ?? ''),
    rows: range(whole.height).map((row) => roles.map((_, j) => whole.text(row, j))),
    itemOfRow,
    itemOfColumn: isByColumn
      ? roles.map((role) => (role === 'measurement' ? items[measured++] : -1))
      : undefined,
    separator,
    decimal,
  };
}
