import type { Margin } from './transform.ts';

/** How a second table was joined to a dataset. */
export interface Join {
  of: Margin;
  /** The part of the table that matched. Its first column holds the names, spelt as in the data. */
  headings: string[];
  rows: string[][];
  /** The names in the data that the table lacks. */
  unmatched: string[];
  /** The names in the table that the data lack. */
  unused: string[];
}
