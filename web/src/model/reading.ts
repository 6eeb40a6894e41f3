import type { Dataset } from './dataset.ts';
import type { Remedy } from './error.ts';

export const KINDS = [
  'observations',
  'distances',
  'similarities',
  'covariances',
  'alleles',
] as const;
/** A space stands for any run of spaces and tabs. */
export const SEPARATORS = ['\t', ';', '|', ',', ' '] as const;
export const DECIMAL_MARKS = ['.', ','] as const;
/** A column that is `shown` is an annotation that stays out of Gower's distance. */
export const ROLES = ['measurement', 'annotation', 'shown', 'ignored'] as const;

export type Kind = (typeof KINDS)[number];
export type Separator = (typeof SEPARATORS)[number];
export type DecimalMark = (typeof DECIMAL_MARKS)[number];
export type Role = (typeof ROLES)[number];
export type Use = Role | 'label';

/** Overrules what `parse` would decide for itself. Plain JSON, because share links store it. */
export interface ParseOptions {
  kind?: Kind;
  /** Cluster the columns instead of the rows. */
  transpose?: boolean;
  /** Whether the first row names the columns. */
  header?: boolean;
  /** The column of the text that names the rows, counted from 0, or null for none. */
  labelColumn?: number | null;
  separator?: Separator;
  decimal?: DecimalMark;
  /** The use of single columns of the text, counted from 0. */
  columns?: Record<number, Role>;
  /** The use of every column that `columns` does not name, in place of a guess for each. */
  otherColumns?: Role;
  /** Rows of the dataset to leave out, counted from 0. */
  omitRows?: number[];
  /** Keep the rows that sum up others: totals, subtotals, means and higher taxonomic ranks. */
  totals?: boolean;
  /** The rows that describe the columns, counted from 0 under the header. */
  annotationRows?: number[];
  /** Gathers long records into a table: the columns of the text that name its rows and its columns. */
  pivot?: [number, number] | null;
  /** What to make of several records for one cell of that table. */
  repeats?: 'sum' | 'mean';
  /** In measured columns of text, a filled cell is 1 and an empty one is 0. */
  presence?: boolean;
  /** Which table to read, in a mothur file that has several labels. */
  section?: string;
  /** Read stray words among numbers, and the cells that a short row lacks, as missing values. */
  badCells?: 'missing';
  /** What a table's cells with no value are. Species tables leave out their zeros. */
  emptyCells?: 'missing' | 'zero';
  /** What to use where a pair has two different values. */
  halves?: 'average' | 'lower' | 'upper';
  /** The value, on the scale of the text, for pairs that have none. Or the largest distance. */
  absentPairs?: number | 'largest';
}

/** A text and the way to read it. */
export interface Source {
  text: string;
  options?: ParseOptions;
}

/** Another plausible reading. The last remedy keeps the present one, and so settles the doubt. */
export interface Doubt {
  message: string;
  remedies: Remedy[];
}

/** A dataset with each decision taken in reading it, in words, and what remains in doubt. */
export type ParsedDataset = Dataset & { notes: string[]; doubts: Doubt[] };
