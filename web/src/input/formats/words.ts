import { Grid, range } from '../grid.ts';
import { isNameLike } from '../guess/names.ts';
import { opensTriangle } from '../guess/titles.ts';
import { WHOLE, WORD } from '../number.ts';

const least = (numbers: number[]): number => numbers.reduce((a, b) => Math.min(a, b));
const allSame = (items: unknown[]): boolean => items.every((item) => item === items[0]);

/** How many words run on from a column. The 4 of "Hornet 4 Drive" counts as one, but not "1.2S". */
function nameLength(words: Grid, row: number, from: number): number {
  const isWord = (j: number) => words.kind(row, j) === WORD && !/^-?[\d.]/.test(words.text(row, j));
  const isInner = (j: number) =>
    j === 1 && words.kind(row, 1) === WHOLE && words.kind(row, 3) > WORD;
  let j = from + 1;
  while (isWord(j) || (isInner(j) && isWord(j + 1))) j++;
  return j - from;
}

/** The first word of each heading, where headings have several and wider gaps or capitals. */
function headingStarts(words: Grid, most: number): number[] {
  const { starts, ends } = words.cells;
  const all = range(words.widths[0]);
  const isApart = (j: number) =>
    j === 0 ||
    starts[words.at(0, j)] - ends[words.at(0, j - 1)] > 1 ||
    words.cells.source[ends[words.at(0, j - 1)]] === '\t';
  if (all.length <= most) return all;
  const capitalised = all.filter((j) => j === 0 || /^\p{Lu}/u.test(words.text(0, j)));
  if (all.filter(isApart).length > 1) return all.filter(isApart);
  const fits = words.top.slice(1).every((row) => words.widths[row] === capitalised.length);
  return fits && words.height > 3 ? capitalised : all;
}

/** For each row, how many more words than one its name has. */
function surplusOf(words: Grid, rows: number[], column: number, headings: number): number[] {
  const widths = rows.map((row) => words.widths[row]);
  const lengths = rows.map((row) => nameLength(words, row, column));
  const isTable = allSame(widths) || allSame(widths.map((width, i) => width - lengths[i]));
  if (!isTable) return lengths.map((length) => length - 1);
  const narrowest = least(widths);
  const isNumbered = (row: number) =>
    words.text(row, 0) === words.text(rows[0], 0) && words.kind(row, 1) === WHOLE;
  const numbered = column === 0 && rows.length > 1 && narrowest > 2 && rows.every(isNumbered);
  // A header has a name for each column, or for each but the row names.
  const width = headings + Number(column > 0 || !isNameLike(words.text(0, 0)));
  const spare = headings > 0 ? Math.min(Math.max(0, narrowest - width), least(lengths)) : +numbered;
  return widths.map((own) => own - narrowest + spare);
}

/** Rejoins names of several words, where spaces separate the cells but do not line them up. */
export function joinWords(words: Grid): Grid {
  const { height, widths } = words;
  const isBare = words.words(0) === 0 && words.kind(1, 0) === WORD;
  const hasHeader = height > 1 && (isBare || (words.values(0) === 0 && !opensTriangle(words, 0)));
  const first = Number(hasHeader);
  const column = range(widths[first]).findIndex((j) => words.kind(first, j) === WORD);
  const isNamed = (row: number) => row < first || words.kind(row, column) === WORD;
  const isPlain = column < 0 || words.cells.isQuoted(words.at(first, column));
  if (isPlain || (column > 0 && !words.top.every(isNamed))) return words;

  const rows = range(height).slice(first);
  const heads = hasHeader ? headingStarts(words, words.values(height - 1) + 1) : [];
  const surplus = surplusOf(words, rows, column, heads.length);
  if (surplus.every((extra) => extra === 0) && (!hasHeader || heads.length === widths[0]))
    return words;
  const grid = new Grid(words.cells.source);
  const addRow = (row: number, starts: number[]) => {
    starts.forEach((j, k) => {
      grid.copy(words, words.at(row, j), words.at(row, (starts[k + 1] ?? widths[row]) - 1));
    });
    grid.endRow();
  };
  addRow(0, heads);
  rows.forEach((row, i) => {
    addRow(
      row,
      range(widths[row]).filter((j) => j <= column || j > column + surplus[i]),
    );
  });
  return grid;
}
