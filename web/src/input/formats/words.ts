import { Grid, range } from '../grid.ts';
import { isNameLike } from '../guess/names.ts';
import { WHOLE, WORD } from '../number.ts';

const least = (numbers: number[]): number => numbers.reduce((a, b) => Math.min(a, b));
const allSame = (items: unknown[]): boolean => items.every((item) => item === items[0]);

/** How many words open a row. A number within a name, as in "Hornet 4 Drive", counts as one. */
function leadingWords(words: Grid, row: number): number {
  const isWord = (j: number) => words.kind(row, j) === WORD && !/^-?[\d.]/.test(words.text(row, j));
  const isInner = (j: number) =>
    j === 1 && words.kind(row, j) === WHOLE && words.kind(row, 3) > WORD;
  let j = 1;
  while (isWord(j) || (isInner(j) && isWord(j + 1))) j++;
  return j;
}

/** How many words of each row belong to its first cell, besides the first. */
function surplusOf(words: Grid, rows: number[]): number[] {
  const widths = rows.map((row) => words.widths[row]);
  const leading = rows.map((row) => leadingWords(words, row));
  const isTable = allSame(widths) || allSame(widths.map((width, i) => width - leading[i]));
  if (!isTable) return leading.map((lead) => lead - 1);
  const narrowest = least(widths);
  // A header has a name for each column, or for each but the labels.
  const width = words.widths[0] + (isNameLike(words.text(0, 0)) ? 0 : 1);
  const isNumbered = (row: number) =>
    words.text(row, 0) === words.text(rows[0], 0) && words.kind(row, 1) === WHOLE;
  const numbered = rows.length > 1 && narrowest > 2 && rows.every(isNumbered);
  const spare = rows[0] > 0 ? Math.min(Math.max(0, narrowest - width), least(leading)) : +numbered;
  return widths.map((own) => own - narrowest + spare);
}

/** Rejoins names of several words, where spaces separate the cells but do not line them up. */
export function joinWords(words: Grid): Grid {
  const { height, widths } = words;
  const hasHeader = height > 1 && words.numbers(0) === 0 && widths[0] >= words.numbers(height - 1);
  const first = hasHeader ? 1 : 0;
  if (words.kind(first, 0) !== WORD || words.cells.isQuoted(words.at(first, 0))) return words;
  const surplus = surplusOf(words, range(height).slice(first));
  if (surplus.every((extra) => extra === 0)) return words;
  const grid = new Grid(words.cells.source);
  for (const row of range(height)) {
    const last = Math.min(surplus[row - first] ?? 0, widths[row] - 1);
    grid.copy(words, words.at(row, 0), words.at(row, last));
    for (let j = last + 1; j < widths[row]; j++) grid.copy(words, words.at(row, j));
    grid.endRow();
  }
  return grid;
}
