// What the values of a square tell for and against its being a matrix.

import { range } from '../grid.ts';
import { isLevel, LEVELS, levelOf, type Square } from '../square.ts';
import { type Block, SAMPLE_ITEMS } from './block.ts';
import { distinct, share } from './series.ts';

/** The values of the pairs among the first items, each way. */
export function halvesOf({ sheet }: Block, n: number, at: Square['at']): number[][] {
  const { values } = sheet.body.cells;
  const sample = range(Math.min(n, SAMPLE_ITEMS));
  return sample.flatMap((i) => range(i).map((j) => [values[at(i, j)], values[at(j, i)]]));
}

/** The share of the pairs whose halves match, and how many different values those have. */
export function symmetryOf(pairs: number[][]): { matching: number; kinds: number } {
  // Zeros match by chance in a table of counts.
  const telling = pairs.filter(([a, b]) => (a || b) && !Number.isNaN(a + b));
  const matches = telling.filter(([a, b]) => Math.abs(a - b) <= 0.005 * Math.abs(a));
  return {
    matching: matches.length / (telling.length || 1),
    kinds: distinct(matches.map(([a]) => a)),
  };
}

/** Whether the cells between items of the same names are a diagonal, if with slips. */
export function isMostlyLevel({ sheet: { body } }: Block, diagonal: number[]): boolean {
  const values = diagonal.map((cell) => body.cells.values[cell]);
  const isUsual = (level: number) => share(values, (value) => isLevel(value, level)) > 0.6;
  return (
    share(values, Number.isNaN) > 0.6 ||
    levelOf(body, diagonal) !== undefined ||
    LEVELS.some(isUsual)
  );
}

/** Whether all or nearly all of some cells are a diagonal. Its slips are reported later. */
export function isNearlyDiagonal(block: Block, diagonal: number[]): boolean {
  const { values } = block.sheet.body.cells;
  const least = Math.max(2, Math.floor(0.8 * diagonal.length));
  const isLevelled = (level: number) => {
    const cells = diagonal.filter((cell) => isLevel(values[cell], level));
    return cells.length >= least && block.isDiagonal(cells, diagonal);
  };
  return block.isDiagonal(diagonal) || LEVELS.some(isLevelled);
}
