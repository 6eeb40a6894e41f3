/** A column of text that describes the rows. An empty string is a missing value. */
export interface Annotation {
  name: string;
  values: string[];
}

interface Rows {
  /** The number of rows: the leaves of the tree. */
  n: number;
  labels?: string[];
  annotations?: Annotation[];
}

/** A table of n rows and d measurements. */
export interface Observations extends Rows {
  kind: 'observations';
  d: number;
  /** Row-major. NaN is a missing value. */
  values: Float64Array;
  columns?: string[];
}

/** The distances between n rows. */
export interface Distances extends Rows {
  kind: 'distances';
  /** Condensed, in SciPy's order: (0, 1), (0, 2), …, (1, 2), … */
  values: Float64Array;
}

export type Dataset = Observations | Distances;

/** Where the pair of rows i < j stands among condensed distances. */
export function condensedIndex(n: number, i: number, j: number): number {
  return i * n - (i * (i + 1)) / 2 + j - i - 1;
}

/** A row's label or, where there are none, its number counted from 1. */
export function labelOf(rows: { labels?: string[] }, row: number): string {
  return rows.labels?.[row] ?? String(row + 1);
}
