import { type Distances, labelOf } from '../model/dataset.ts';
import { fillAbsent } from './absent.ts';
import { annotationsOf } from './annotations.ts';
import { condense, pairName, type Reading } from './condense.ts';
import { type Context, choose, type Stage } from './finding.ts';
import { range } from './grid.ts';
import { guessHalves, guessMeasure, survey } from './guess/measure.ts';
import { BLANK } from './number.ts';
import type { Sheet } from './sheet.ts';
import { isLevel, NOISE, type Square } from './square.ts';
import { valuesOf } from './values.ts';
import { AS_MISSING, AS_TABLE, quoted } from './wording.ts';

/** Refuses a diagonal cell that is unlike the others: a slip, or the sign of a row that has shifted. */
function checkDiagonal(reading: Reading, { given }: Context): void {
  const { square, body, numbers, found, deviations } = reading;
  const { n, at, isList, flaw } = square;
  const isBlank = (i: number, j: number) => j < 0 || j >= n || body.cells.kinds[at(i, j)] === BLANK;
  const written = range(n).filter((i) => !isBlank(i, i)).length;
  const level = found.level ?? (flaw && given.kind ? undefined : 0);
  for (const i of range(n)) {
    const value = numbers.of(at(i, i));
    const isLost =
      !isList &&
      !given.badCells &&
      2 * written > n &&
      isBlank(i, i) &&
      !(isBlank(i, i - 1) && isBlank(i, i + 1));
    const isWord =
      value === Infinity && found.level !== undefined && /\d/.test(body.cells.text(at(i, i)));
    const isWrong = deviations
      ? !(value > 0 && value < Infinity)
      : level !== undefined && Number.isFinite(value) && !isLevel(value, level);
    if (!isLost && !isWord && !isWrong) continue;
    const rule = deviations ? 'a variance must be above 0' : `it should have ${level}`;
    const message = `${quoted(labelOf(square, i))} has ${body.cells.text(at(i, i)) || 'nothing'} with itself, where ${rule}. Correct it, or look for a missing cell.`;
    const cell = isLost ? at(i, isBlank(i, i - 1) ? i + 1 : i - 1) : at(i, i);
    throw body.cellError('bad-cell', cell, message, [AS_TABLE], { rows: [i] });
  }
}

/** Refuses a row of a full square that stops short. A blank cell is no slip. */
function checkEnds({ square, body, found }: Reading): void {
  const { n, at, isList } = square;
  const lastOf = (i: number) => (i === n - 1 ? n - 2 : n - 1);
  const short = range(n).filter((i) => at(i, lastOf(i)) === 0);
  if (isList || !found.hasLower || !found.hasUpper || short.length === 0 || 2 * short.length > n)
    return;
  const [i] = short;
  const message = `the row ends before its value for ${pairName(square, i, lastOf(i))}. Add what it lacks.`;
  throw body.cellError('bad-row', at(i, 0), message, [AS_MISSING], { rows: [i] });
}

/** Reads a square as distances, turning similarities and covariances into them. */
export function* readDistances(whole: Square, sheet: Sheet, context: Context): Stage<Distances> {
  const { body } = sheet;
  const { given } = context;
  const numbers = yield* valuesOf(sheet, whole.columns, context);
  const estimates = guessHalves(whole, numbers);
  const halves =
    (given.halves || estimates) &&
    (yield* choose('halves', context, () => ({
      value: estimates ?? 'average',
      reason: 'errors',
      rivals: [estimates === 'lower' ? 'upper' : 'lower', 'average'],
    })));
  const isRead = (i: number, j: number) => (halves === 'lower' ? i >= j : i <= j);
  const square: Square =
    halves && halves !== 'average'
      ? { ...whole, at: (i, j) => (isRead(i, j) ? whole.at(i, j) : 0) }
      : whole;
  const found = survey(square, numbers, body);
  const kind = yield* choose('kind', context, () =>
    guessMeasure(square, numbers, found, context.remarks),
  );
  const reading: Reading = { square, body, numbers, found };
  if (kind === 'covariances') {
    reading.deviations = range(square.n).map((i) => Math.sqrt(numbers.of(square.at(i, i))));
    reading.top = 1;
    yield { fact: 'correlated' };
  } else if (kind === 'similarities') {
    reading.top = found.level || (found.highest > 1 + NOISE ? 100 : 1);
    yield { fact: 'subtracted', count: reading.top };
  }
  checkDiagonal(reading, context);
  const { values, averaged } = condense(reading, given);
  if (!given.badCells) checkEnds(reading);
  if (averaged > 0) yield { fact: 'averaged', count: averaged };
  const absentPairs = fillAbsent(reading, values, given.absentPairs);
  if (absentPairs)
    yield {
      option: 'absentPairs',
      value: given.absentPairs ?? 'largest',
      count: absentPairs.count,
    };
  return {
    kind: 'distances',
    n: square.n,
    values,
    labels: square.labels,
    annotations: square.annotated && annotationsOf(sheet, square.annotated),
    ...(absentPairs && { absentPairs }),
    ...(reading.top && { sameness: reading.top }),
  };
}
