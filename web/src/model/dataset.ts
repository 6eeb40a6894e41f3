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

/** The letter of the value v is at v - 1. Any other letter, and a gap, is a missing value. */
export const ALPHABETS = { nucleotides: 'ACGT', proteins: 'ACDEFGHIKLMNPQRSTVWY' } as const;

/**
 * What a table holds, where that is not plain measurements. It decides the default metric. The
 * values of sequences and alleles are codes, whole numbers from 1 that are names and not amounts.
 */
export type Contents = keyof typeof ALPHABETS | 'alleles' | 'places';

/** A table of n rows and d measurements. */
export interface Observations extends Rows {
  kind: 'observations';
  d: number;
  /** Row-major. NaN is a missing value. Codes may come in 32 bits, to save memory. */
  values: Float64Array | Float32Array;
  columns?: string[];
  holds?: Contents;
  /** What transforms have made of the values, such as "Row z-score". */
  quantity?: string;
  /** Each has one value per column. */
  columnAnnotations?: Annotation[];
}

/** The distances between n rows. */
export interface Distances extends Rows {
  kind: 'distances';
  /** Condensed, in SciPy's order: (0, 1), (0, 2), …, (1, 2), … */
  values: Float64Array;
  /** Where these were read as similarities: that of a row to itself, from which each was subtracted. */
  sameness?: number;
  /** How many pairs had no value in the text, and the distance that they were given. */
  absentPairs?: { count: number; distance: number; similarity?: number };
}

export type Dataset = Observations | Distances;

/** Whether the values are codes, which can be equal or not but have no order, sum or mean. */
export function holdsCodes(data?: Dataset): boolean {
  return data?.kind === 'observations' && data.holds !== undefined && data.holds !== 'places';
}

/** The letter that a value of a sequence stands for, or undefined in any other table. */
export function letterOf({ holds }: Observations, value: number): string | undefined {
  if (holds !== 'nucleotides' && holds !== 'proteins') return undefined;
  return ALPHABETS[holds][value - 1] ?? '-';
}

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
