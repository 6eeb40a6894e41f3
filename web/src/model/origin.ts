import type { Dataset } from './dataset.ts';
import type { DoneStep, Margin } from './transform.ts';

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

/** How the clustered data came from those that were read. */
export interface Origin {
  read: Dataset;
  join?: Join;
  /** They speak of the rows and columns of `read`. */
  steps: DoneStep[];
  /** Where the clustered rows and columns stand in `read`. Absent if no step has run. */
  rows?: Int32Array;
  columns?: Int32Array;
}
