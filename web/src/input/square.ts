import type { Grid } from './grid.ts';
import type { Reason } from './sentences.ts';

/** The cells of a matrix, a triangle or a list of pairs, by the two items that each relates. */
export interface Square {
  n: number;
  labels?: string[];
  /** The cell from item i to item j, or the blank cell 0. */
  at(i: number, j: number): number;
  /** The columns of the text that hold the cells. */
  columns: number[];
  /** Why the text is taken to relate items. */
  reason: Reason;
  /** A heading that may say what the numbers are. */
  heading: string;
  /** Columns of text beside a matrix whose rows are its items. */
  annotated?: number[];
  isList?: boolean;
  /** What tells against it: a diagonal that varies, or that and halves that differ. */
  flaw?: 'diagonal' | 'halves';
}

/** Differences within this share of the numbers' size are rounding. */
export const NOISE = 1e-6;

/** The values that an item has with itself: as a distance, a similarity and a percentage. */
export const LEVELS = [0, 1, 100];

/** FastANI finds a genome 99.999% identical to itself. */
export const isLevel = (value: number, level: number): boolean =>
  Math.abs(value - level) <= (level ? 2e-4 * level : NOISE);

/** The level that some cells all hold, null if none is a number, or undefined if they differ. */
export function levelOf(grid: Grid, cells: number[]): number | null | undefined {
  const values = cells.map((cell) => grid.cells.values[cell]).filter((v) => !Number.isNaN(v));
  if (values.length === 0) return null;
  return LEVELS.find((level) => values.every((value) => isLevel(value, level)));
}
