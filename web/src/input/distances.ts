import { type Distances, labelOf } from '../model/dataset.ts';
import type { Remedy } from '../model/error.ts';
import type { Account, Sheet } from './account.ts';
import { annotationsOf } from './annotations.ts';
import { condense, pairName, type Reading } from './condense.ts';
import { range } from './grid.ts';
import { guessMeasure, survey } from './guess/measure.ts';
import { isLevel, NOISE, type Square } from './square.ts';
import { valuesOf } from './values.ts';
import { AS_TABLE, counted, quoted } from './wording.ts';

const FILL: Remedy = {
  label: 'Fill with the largest distance',
  options: { absentPairs: 'largest' },
};

function checkDiagonal({ square, body, numbers, found: { level } }: Reading): void {
  if (level === undefined) return;
  for (const i of range(square.n)) {
    const cell = square.at(i, i);
    const value = numbers.of(cell);
    if (!Number.isFinite(value) || isLevel(value, level)) continue;
    const message = `${quoted(labelOf(square, i))} has ${body.cells.text(cell)} with itself, where the others have ${level}. Correct it, or look for a missing cell.`;
    throw body.cellError('bad-cell', cell, message, [AS_TABLE], { rows: [i] });
  }
}

function fillAbsent({ square, body }: Reading, values: Float64Array, account: Account): void {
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
  const message = `there is no distance for ${pairName(square, i, j)}${others}. Add what is absent, or fill it with the largest distance.`;
  const cell = square.at(j, i) || square.at(i, j);
  const remedies = largest < 0 ? [AS_TABLE] : [FILL, AS_TABLE];
  throw body.cellError('missing-pair', cell, message, remedies, { rows: [i, j] });
}

/** Reads a square as distances, turning similarities into them. */
export function readDistances(square: Square, sheet: Sheet, account: Account): Distances {
  const { body, census } = sheet;
  account.isMatrix = !square.isList;
  const numbers = valuesOf(body, census, square.columns, account);
  const found = survey(square, numbers, body);
  const kind = account.decide(
    'kind',
    (value: 'distances' | 'similarities') => `The numbers are ${value}`,
    () => guessMeasure(square, found, account.remarks),
  );
  const top =
    kind === 'distances' ? undefined : found.level || (found.highest > 1 + NOISE ? 100 : 1);
  if (top) account.note(`Each distance is ${top} minus the similarity.`);
  const reading = { square, body, numbers, found, top };
  checkDiagonal(reading);
  const values = condense(reading, account);
  fillAbsent(reading, values, account);
  const annotations = square.annotated && annotationsOf(sheet, square.annotated);
  return { kind: 'distances', n: square.n, values, labels: square.labels, annotations };
}
