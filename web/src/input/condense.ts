import type { FarlinkError, Remedy } from '../model/error.ts';
import type { ParseOptions } from '../model/reading.ts';
import type { Grid } from './grid.ts';
import { mayBeIdentity, type Survey } from './guess/measure.ts';
import { remedyFor } from './remedies.ts';
import { NOISE, type Square } from './square.ts';
import type { Values } from './values.ts';
import { AS_MISSING, AS_TABLE, quoted } from './wording.ts';

/** FastANI gives the two directions of a pair values this far apart, and itself averages them. */
const IDENTITY_SPREAD = 3;

const HALVES = ['average', 'lower', 'upper'].map((half) => remedyFor({ option: 'halves' }, half));
const AS_SIMILARITIES: Remedy = remedyFor({ option: 'kind' }, 'similarities');

/** A square and what has been settled about its numbers. */
export interface Reading {
  square: Square;
  body: Grid;
  numbers: Values;
  found: Survey;
  /** What similarities are subtracted from. Distances have none. */
  top?: number;
  /** What covariances are divided by: the root of each variance. */
  deviations?: number[];
}

export const pairName = ({ labels }: Square, i: number, j: number): string =>
  labels ? `${quoted(labels[i])} and ${quoted(labels[j])}` : `rows ${i + 1} and ${j + 1}`;

function badValue(
  { square, body, numbers, found, top, deviations }: Reading,
  i: number,
  j: number,
): FarlinkError {
  const cell = square.at(i, j);
  const most = deviations ? 'what its variances allow' : top;
  const limit = top ? `no similarity can exceed ${most}` : 'a distance cannot be negative';
  const isNumber = numbers.of(cell) !== Infinity;
  const fault = isNumber ? `${body.cells.text(cell)}, but ${limit}` : numbers.fault(cell);
  const readings = top
    ? [AS_TABLE]
    : found.level === 0
      ? [AS_MISSING, AS_TABLE]
      : [AS_SIMILARITIES, AS_TABLE];
  const message = `the pair ${square.labels ? '' : 'of '}${pairName(square, i, j)} has ${fault}. Correct it.`;
  return body.cellError('bad-cell', cell, message, isNumber ? readings : [AS_MISSING], {
    rows: [i, j],
  });
}

function asymmetry({ square, body }: Reading, i: number, j: number): FarlinkError {
  const [one, other] = [square.at(i, j), square.at(j, i)].map((cell) => body.cells.text(cell));
  const message = `the pair ${square.labels ? '' : 'of '}${pairName(square, i, j)} has ${one} one way and ${other} the other. Correct one of them, or average the two halves.`;
  return body.cellError('asymmetric', square.at(j, i), message, [...HALVES, AS_TABLE], {
    rows: [i, j],
    mirror: body.cells.span(square.at(i, j)),
  });
}

/** Two numbers that differ by one in the last of several decimals were rounded from the same. */
function isRounding(cell: string, gap: number, size: number): boolean {
  const decimals = /[.,](\d{2,})$/.exec(cell)?.[1].length;
  return decimals !== undefined && gap < 1.5 * 10 ** -decimals && gap < 0.01 * size;
}

/** One distance for each pair, from whichever halves give it. NaN where neither does. */
export function condense(reading: Reading, { halves, badCells }: ParseOptions) {
  const { square, body, numbers, found, top, deviations } = reading;
  const { n, at, isList } = square;
  const size = top ?? Math.max(found.highest, 0);
  const isIdentity = top === 100 && mayBeIdentity(found);
  // A half that holds only zeros is the padding of a triangle.
  const padding = n > 2 && !isList && found.hasLower !== found.hasUpper;
  const distance = (i: number, j: number): number => {
    const value = numbers.of(at(i, j));
    // Tools that estimate identity write zero where they found no hit.
    if (value === 0 && isIdentity) return Number.NaN;
    // Routing tools write -1 where they found no route.
    if (value < 0 && badCells && !top) return Number.NaN;
    const scaled = deviations ? value / (deviations[i] * deviations[j]) : value;
    const apart = top ? top - scaled : scaled;
    if (value === Infinity || apart < (deviations ? -0.01 : -NOISE * size))
      throw badValue(reading, i, j);
    return Math.max(apart, 0);
  };
  const values = new Float64Array((n * (n - 1)) / 2);
  let averaged = 0;
  for (let i = 0, k = 0; i < n; i++) {
    for (let j = i + 1; j < n; j++, k++) {
      const upper = distance(i, j);
      const lower = distance(j, i);
      if (upper === lower || Number.isNaN(lower)) values[k] = upper;
      else if (Number.isNaN(upper)) values[k] = lower;
      else if (padding) values[k] = found.hasLower ? lower : upper;
      else {
        values[k] = upper / 2 + lower / 2;
        const gap = Math.abs(upper - lower);
        if (gap <= NOISE * (top ?? values[k] + NOISE * size)) continue;
        averaged++;
        const isExpected = halves === 'average' || (isIdentity && isList && gap <= IDENTITY_SPREAD);
        if (!isExpected && !isRounding(body.cells.text(at(i, j)), gap, size))
          throw asymmetry(reading, i, j);
      }
    }
  }
  return { values, averaged };
}
