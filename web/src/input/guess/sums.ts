// The arithmetic of totals, on a few columns of a table.

import type { Grid } from '../grid.ts';
import { POINT_OR_GROUP } from '../number.ts';

/** How far a named summary, and an unnamed one, may be from the true one. */
export const [NEAR, EXACT] = [0.01, 0.001];

/** The search for subtotals ends after so many rows without one. */
const LONGEST_BLOCK = 5000;

export const agrees = (stated: number, found: number, tolerance: number): boolean =>
  Math.abs(stated - found) <= tolerance * Math.abs(stated);

/** A cell's number, with "1.200" as so many `thousand`s. */
export function amount({ cells }: Grid, cell: number, thousand: number): number {
  return cells.values[cell] * (cells.kinds[cell] >= POINT_OR_GROUP ? thousand : 1);
}

/** The numbers of some columns of a table. A missing value is 0. */
export class Sums {
  readonly height: number;
  readonly width: number;
  readonly at: (row: number, k: number) => number;
  private totals?: Float64Array;

  constructor(body: Grid, columns: number[], thousand: number) {
    this.height = body.height;
    this.width = columns.length;
    this.at = (row, k) => amount(body, body.at(row, columns[k]), thousand) || 0;
  }

  /** The row with the largest first number, and how many times the other rows' sum holds it. */
  largest(): { row: number; times: number } {
    let [row, most, sum] = [0, -Infinity, 0];
    for (let each = 0; each < this.height; each++) {
      const value = this.at(each, 0);
      sum += value;
      if (value <= most) continue;
      most = value;
      row = each;
    }
    return { row, times: sum / most - 1 };
  }

  /** The sum of each column, without some rows. */
  without(rows: number[]): Float64Array {
    const { at, height, width } = this;
    this.totals ??= new Float64Array(width).map((_, k) => {
      let sum = 0;
      for (let row = 0; row < height; row++) sum += at(row, k);
      return sum;
    });
    return this.totals.map((total, k) => rows.reduce((sum, row) => sum - at(row, k), total));
  }

  /** The share of a row's numbers, zeros aside, that agree with some sums. */
  agreement(row: number, sums: Float64Array, tolerance: number): number {
    let [tried, agreed] = [0, 0];
    for (let k = 0; k < this.width; k++) {
      const stated = this.at(row, k);
      if (stated === 0) continue;
      tried++;
      if (agrees(stated, sums[k], tolerance)) agreed++;
    }
    return agreed / (tried || 1);
  }

  /**
   * The rows that equal the sum of those since the last such row, going down or up. One with no
   * name must do so exactly, and is believed only if subtotals account for every row.
   */
  subtotals(step: number, skipped: number[], isNamed: (row: number) => boolean): number[] {
    const { at, width, height } = this;
    const sums = new Float64Array(width);
    const [named, all]: number[][] = [[], []];
    let parts = 0;
    for (let row = step > 0 ? 0 : height - 1; row >= 0 && row < height; row += step) {
      if (parts > LONGEST_BLOCK) break;
      if (skipped.length > 0 && skipped.includes(row)) continue;
      const mayBeSum = parts > 0 && this.agreement(row, sums, NEAR) >= 0.5;
      if (mayBeSum && isNamed(row)) named.push(row);
      else if (!(mayBeSum && parts > 1 && width > 1 && this.agreement(row, sums, EXACT) === 1)) {
        for (let k = 0; k < width; k++) sums[k] += at(row, k);
        parts++;
        continue;
      }
      all.push(row);
      sums.fill(0);
      parts = 0;
    }
    return parts === 0 && all.length > 1 ? all : named;
  }
}
