// The rows under a header that are not items: units, and descriptions of the columns.

import type { Guess } from '../finding.ts';
import { type Grid, range } from '../grid.ts';
import { BLANK, POINT, WHOLE, WORD } from '../number.ts';
import { isUnit } from '../quantities.ts';
import { speaksOf } from './names.ts';
import { distinct, share } from './series.ts';

/** Rows are judged by this many of their cells. */
const SAMPLE_COLUMNS = 400;

/** A row of units or types. With a label, it is data with faults, or it gives categories. */
export function isUnits(body: Grid, row: number): boolean {
  const [label, ...cells] = body.texts(row);
  const below = body.kind(body.height - 1, 0);
  if (body.numbers(row) > 0 || cells.some((cell) => /^[-<>~]?\d/.test(cell))) return false;
  const filled = cells.filter(Boolean);
  const isBracketed = filled.some((cell) => /^[([]/.test(cell));
  const isNamed = isBracketed || /^(?:units?|-)$/i.test(label) || share(filled, isUnit) > 0.3;
  if (!isNamed && distinct(filled) > 1 && distinct(filled) < filled.length) return false;
  if (label === '') return below !== BLANK;
  return body.words(row, 1) > 0 && (below >= WHOLE || isNamed);
}

/** Rows of words over columns of numbers, and rows of a few whole codes beside them. */
export function guessAnnotationRows(body: Grid): Guess<number[]> {
  const { top, height } = body;
  const last = [height - 1, height - 2].filter((row) => row > 0);
  const columns = range(Math.min(body.widths[height - 1], SAMPLE_COLUMNS)).filter(
    (j) => j > 0 && last.some((row) => body.kind(row, j) >= WHOLE),
  );
  const cellsOf = (row: number, lowest: number, highest = lowest) =>
    columns
      .filter((j) => body.kind(row, j) >= lowest && body.kind(row, j) <= highest)
      .map((j) => body.text(row, j));
  const isWordy = (row: number) => {
    // "<0.1" is a measurement with a remark.
    const words = cellsOf(row, WORD).filter((word) => !/^[<>~≤≥]/.test(word));
    const isEnough =
      words.length > 2 ||
      (words.length === 2 && (distinct(words) === 1 || speaksOf('class', body.name(row))));
    return isEnough && 2 * words.length > cellsOf(row, WORD, 255).length;
  };
  const hasDecimals = (row: number) => cellsOf(row, POINT, 255).length > 0;
  const codesOf = (row: number) => (hasDecimals(row) ? [] : cellsOf(row, WHOLE));
  const isCoded = (row: number) => distinct(codesOf(row)) < codesOf(row).length;

  // One word all along a row far down is more likely a mark of missing values.
  const isSure = (row: number) => isWordy(row) || isCoded(row);
  const fits = (row: number) =>
    isWordy(row) &&
    (distinct(cellsOf(row, WORD)) > 1 ||
      range(row).every(isWordy) ||
      (hasDecimals(height - 1) && range(row).every(isSure)));
  const wordy = top.slice(0, Math.min(height - 2, 30)).findLastIndex(fits) + 1;
  const standsOut = (row: number) => {
    const [codes, kinds] = [codesOf(row).length, distinct(codesOf(row))];
    const areFew = kinds > 1 && kinds < codes && (wordy > 0 || 2 * kinds <= codes + 1);
    const overDecimals = () =>
      codes > 3 && last.every((i) => 2 * cellsOf(i, POINT, 255).length > codes);
    const values = codesOf(row).map(Number);
    const arePaired = values.every(
      (value, k) => value <= kinds && (value === values[k - 1] || value === values[k + 1]),
    );
    const overLarger = () =>
      last.every((i) => share(columns, (j) => body.value(i, j) > kinds) > 0.7);
    if (wordy > 0 && overDecimals()) return true;
    return (
      areFew && (speaksOf('class', body.name(row)) || overDecimals() || (arePaired && overLarger()))
    );
  };
  let coded = wordy;
  while (coded < Math.min(height - 2, top.length) && standsOut(coded)) coded++;
  const foot = height > 3 && isWordy(height - 1) && distinct(cellsOf(height - 1, WORD)) > 1;
  const upTo = (end: number) => [...range(end), ...(foot ? [height - 1] : [])];

  const odd = range(wordy).find((row) => !isSure(row));
  if (odd !== undefined) {
    const rivals = [upTo(wordy).filter(isWordy)];
    return { value: upTo(wordy), rivals, quote: body.name(odd) };
  }
  if (coded === wordy) return { value: upTo(wordy) };
  const [value, rival] = wordy > 0 ? [coded, wordy] : [wordy, coded];
  return { value: upTo(value), rivals: [upTo(rival)], quote: body.name(wordy) };
}
