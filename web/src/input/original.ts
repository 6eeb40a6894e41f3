import type { DecimalMark, Separator, Source } from '../model/reading.ts';
import { Account } from './account.ts';
import { range } from './grid.ts';
import { read } from './parse.ts';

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
  const account = new Account(options);
  const data = read(text, account);
  const { sheet, chosen } = account;
  if (!sheet || data.kind === 'distances') return undefined;
  const { body, names, roles } = sheet;
  const omitted = new Set(options.omitRows);
  let [seen, kept] = [0, 0];
  const next = () => (omitted.has(seen++) ? -1 : kept++);
  return {
    headings: names && roles.map((_, j) => names[j] ?? ''),
    rows: range(body.height).map((row) => roles.map((_, j) => body.text(row, j))),
    itemOfRow: range(body.height).map(() => (chosen.transpose ? -1 : next())),
    itemOfColumn: chosen.transpose
      ? roles.map((role) => (role === 'measurement' ? next() : -1))
      : undefined,
    separator: chosen.separator,
    decimal: chosen.decimal,
  };
}
