import { type Distances, labelOf } from '../model/dataset.ts';
import type { Remedy } from '../model/error.ts';
import type { Account, Sheet } from './account.ts';
import { range } from './grid.ts';
import { guessMeasure, mayBeIdentity, type Survey, survey } from './guess/measure.ts';
import { isLevel, NOISE, type Square } from './square.ts';
import { type Values, valuesOf } from './values.ts';
import { counted, quoted } from './wording.ts';

/** FastANI's two directions of a pair differ by up to about this many points, and it averages them. */
const IDENTITY_SPREAD = 3;

const AS_TABLE: Remedy = { label: 'Read as a table', options: { kind: 'observations' } };

/** A square and what has been settled about its numbers. */
interface Reading {
  square: Square;
  sheet: Sheet;
  numbers: Values;
  found: Survey;
  /** What similarities are subtracted from. Distances have none. */
  top?: number;
}

const pairName = (square: Square, i: number, j: number): string =>
  `${square.labels ? '' : 'rows '}${[i, j].map((item) => (square.labels ? quoted(labelOf(square, item)) : item + 1)).join(' and ')}`;

function checkDiagonal({ square, sheet, numbers, found: { level } }: Reading): void {
  if (level === undefined) return;
  for (const i of range(square.n)) {
    const cell = square.at(i, i);
    const value = numbers.of(cell);
    if (!Number.isFinite(value) || isLevel(value, level)) continue;
    const message = `${quoted(labelOf(square, i))} has ${sheet.body.cells.text(cell)} with itself, where the others have ${level}. Correct it, or look for a missing cell.`;
    throw sheet.body.cellError('bad-cell', cell, message, [AS_TABLE], { rows: [i] });
  }
}

/** Two numbers that differ by one in the last of several decimals were rounded from the same. */
function differInRounding({ sheet }: Reading, cell: number, gap: number, size: number): boolean {
  const decimals = /[.,](\d{2,})$/.exec(sheet.body.cells.text(cell))?.[1].length;
  return decimals !== undefined && gap < 1.5 * 10 ** -decimals && gap < 0.01 * size;
}

/** One distance for each pair, from whichever halves give it. NaN where none does. */
function condense(reading: Reading, account: Account): Float64Array {
  const { square, numbers, found, top } = reading;
  const { body } = reading.sheet;
  const { n, at } = square;
  const size = Math.max(found.highest, 0);
  const isIdentity = top === 100 && mayBeIdentity(found);
  // A half that holds only zeros is the filling of a triangle.
  const [hasLower, hasUpper] =
    n > 2 && !square.isList && found.halves.includes(true) ? found.halves : [true, true];
  const read = (cell: number, i: number, j: number): number => {
    const value = numbers.of(cell);
    if (value === 0 && isIdentity) return Number.NaN;
    const distance = top === undefined ? value : top - value;
    if (value !== Infinity && !(distance < -NOISE * size)) return Math.max(distance, 0);
    const text = body.cells.text(cell);
    const limit =
      top === undefined ? 'a distance cannot be negative' : `no similarity can exceed ${top}`;
    const message = `The pair ${pairName(square, i, j)} has ${value === Infinity ? numbers.fault(cell) : `${text}, but ${limit}`}. Correct it.`;
    const remedies: Remedy[] = [AS_TABLE];
    if (value === Infinity)
      remedies[0] = { label: 'Treat such cells as missing', options: { badCells: 'missing' } };
    else if (top === undefined && found.level === undefined)
      remedies.unshift({ label: 'Read as similarities', options: { kind: 'similarities' } });
    throw body.cellError('bad-cell', cell, message, remedies, { rows: [i, j] });
  };
  const values = new Float64Array((n * (n - 1)) / 2);
  let averaged = 0;
  for (let i = 0, k = 0; i < n; i++) {
    for (let j = i + 1; j < n; j++, k++) {
      const upper = read(at(i, j), i, j);
      const lower = read(at(j, i), i, j);
      if (upper === lower || Number.isNaN(lower) || (!hasLower && !Number.isNaN(upper)))
        values[k] = upper;
      else if (Number.isNaN(upper) || !hasUpper) values[k] = lower;
      else {
        values[k] = upper / 2 + lower / 2;
        const gap = Math.abs(upper - lower);
        if (gap <= NOISE * (top ?? values[k]) + 1e-12 * size) continue;
        averaged++;
        if (account.given.halves || (isIdentity && square.isList && gap <= IDENTITY_SPREAD))
          continue;
        if (differInRounding(reading, at(i, j), gap, top ?? size)) continue;
        const [one, other] = [at(i, j), at(j, i)].map((cell) => body.cells.text(cell));
        const message = `The pair ${pairName(square, i, j)} has ${one} one way and ${other} the other. Correct one of them, or average the two halves.`;
        const remedy: Remedy = { label: 'Average the two halves', options: { halves: 'average' } };
        throw body.cellError('asymmetric', at(j, i), message, [remedy, AS_TABLE], { rows: [i, j] });
      }
    }
  }
  if (averaged > 0)
    account.note(`Averaged the two values of ${counted(averaged, 'pair')}.`, 'halves');
  return values;
}

function fillAbsent({ square, sheet }: Reading, values: Float64Array, account: Account): void {
  let [absent, first, largest] = [0, -1, -1];
  for (let k = 0; k < values.length; k++) {
    if (values[k] > largest) largest = values[k];
    else if (Number.isNaN(values[k]) && absent++ === 0) first = k;
  }
  if (absent === 0) return;
  if (account.given.absentPairs && largest >= 0) {
    for (let k = first; k < values.length; k++) if (Number.isNaN(values[k])) values[k] = largest;
    account.note(`Gave the largest distance to ${counted(absent, 'absent pair')}.`, 'absentPairs');
    return;
  }
  let i = 0;
  while (first >= square.n - 1 - i) first -= square.n - 1 - i++;
  const j = i + 1 + first;
  const others = absent > 1 ? `, nor for ${counted(absent - 1, 'other pair')}` : '';
  const message = `There is no distance for ${pairName(square, i, j)}${others}. Add what is absent, or fill it with the largest distance.`;
  const fill: Remedy = {
    label: 'Fill with the largest distance',
    options: { absentPairs: 'largest' },
  };
  const cell = square.at(j, i) || square.at(i, j);
  throw sheet.body.cellError(
    'missing-pair',
    cell,
    message,
    largest < 0 ? [AS_TABLE] : [fill, AS_TABLE],
    { rows: [i, j] },
  );
}

/** Reads a square as distances, turning similarities into them. */
export function readDistances(square: Square, sheet: Sheet, account: Account): Distances {
  const numbers = valuesOf(sheet.body, sheet.census, square.columns, account);
  const found = survey(square, numbers);
  const kind = account.decide(
    'kind',
    (value: 'distances' | 'similarities') => `The numbers are ${value}`,
    () => guessMeasure(square, found, account.remarks, sheet.body),
  );
  const top =
    kind === 'distances' ? undefined : found.level || (found.highest > 1 + NOISE ? 100 : 1);
  if (top) account.note(`Each distance is ${top} minus the similarity.`);
  const reading = { square, sheet, numbers, found, top };
  checkDiagonal(reading);
  const values = condense(reading, account);
  fillAbsent(reading, values, account);
  return { kind: 'distances', n: square.n, values, labels: square.labels };
}
