/** Text that describes each row, or each column. An empty string is a missing value. */
export interface Annotation {
  name: string;
  values: string[];
  /** It is shown, but stays out of Gower's distance. */
  shownOnly?: boolean;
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
  /** Each has one value per column. */
  columnAnnotations?: Annotation[];
}

/** The distances between n rows. */
export interface Distances extends Rows {
  kind: 'distances';
  /** Condensed, in SciPy's order: (0, 1), (0, 2), …, (1, 2), … */
  values: Float64Array;
  /** How many pairs had no value in the text, and the distance that they were given. */
  absentPairs?: { count: number; distance: number; similarity?: number };
}

export type Dataset = Observations | Distances;

/** The annotations that Gower's distance compares. */
export const categoriesOf = ({ annotations = [] }: Rows): Annotation[] =>
  annotations.filter(({ shownOnly }) => !shownOnly);

/** Where the pair of rows i < j stands among condensed distances. */
export function condensedIndex(n: number, i: number, j: number): number {
  return i * n - (i * (i + 1)) / 2 + j - i - 1;
}

/** A row's label or, where there are none, its number counted from 1. */
export function labelOf(rows: { labels?: string[] }, row: number): string {
  return rows.labels?.[row] ?? String(row + 1);
}
