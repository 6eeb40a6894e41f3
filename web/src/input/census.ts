import { type Grid, range } from './grid.ts';
import { KIND_COUNT, WHOLE, WORD } from './number.ts';

/** How many cells of each kind, blanks aside, each column of a grid has. */
export class Census {
  /** The number of columns, without blank ones at the right. */
  readonly width: number;
  /** The first column that has a word or a number, and the columns that have a number. */
  readonly first: number;
  readonly numeric: number[];
  private readonly counts: Int32Array;

  constructor(grid: Grid) {
    const { slots } = grid;
    const { kinds } = grid.cells;
    let width = grid.widest;
    const counts = new Int32Array(width * KIND_COUNT);
    for (let row = 0; row < grid.height; row++) {
      const first = grid.firsts[row];
      const cells = grid.widths[row];
      if (!slots) for (let j = 0; j < cells; j++) counts[j * KIND_COUNT + kinds[first + j]]++;
      else {
        for (let j = 0; j < cells; j++) {
          if (slots[first + j]) counts[j * KIND_COUNT + kinds[slots[first + j]]]++;
        }
      }
    }
    this.counts = counts;
    while (width > 0 && this.count(width - 1, 1, KIND_COUNT - 1) === 0) width--;
    this.width = width;
    this.first = range(width).findIndex((j) => this.filled(j) > 0);
    this.numeric = range(width).filter((j) => this.numbers(j) > 0);
  }

  count(column: number, lowest: number, highest = lowest): number {
    let total = 0;
    for (let kind = lowest; kind <= highest; kind++) {
      total += this.counts[column * KIND_COUNT + kind] ?? 0;
    }
    return total;
  }

  numbers(column: number): number {
    return this.count(column, WHOLE, KIND_COUNT - 1);
  }

  filled(column: number): number {
    return this.count(column, WORD, KIND_COUNT - 1);
  }

  /** Whether so few cells of some rows are written in that they cannot be a triangle. */
  isSparse(height: number): boolean {
    const written = range(this.width).reduce((sum, j) => sum + this.count(j, 1, KIND_COUNT - 1), 0);
    return height > 10 && 6 * written < height * height;
  }

  words(column: number): number {
    return this.count(column, WORD);
  }
}
