import { Grid, range } from '../grid.ts';
import { opensTriangle } from '../guess/titles.ts';
import { checkSize, MOST_CELLS } from '../limits.ts';
import { POINT, WHOLE, WORD } from '../number.ts';
import { bandsOf, headedColumns } from './bands.ts';

/** Whether a line starts to the right of the next line's name, as a header over labels does. */
export function overhangs(words: Grid, row: number): boolean {
  const next = row + 1;
  if (next >= words.height) return false;
  const { starts, ends } = words.cells;
  let last = words.at(next, 0);
  for (let j = 1; words.kind(next, j) === WORD && starts[last + 1] - ends[last] === 1; j++) last++;
  return words.indent(row) > words.indent(next) + ends[last] - words.span(next)[0];
}

/** Where the columns of a matrix end, which may be empty: each heading is the name of a row. */
function matrixColumns(words: Grid, margins: number[]): number[] | undefined {
  if (words.widths[0] < words.height - 1) return undefined;
  const { starts, ends } = words.cells;
  const limits = [starts[words.at(0, 0)] - margins[0] - 1];
  let heading = 0;
  for (let row = 1; row < words.height; row++) {
    const isInName = (j: number) =>
      j < words.widths[row] && ends[words.at(row, j)] - margins[row] <= limits[0];
    if (!isInName(0)) return undefined;
    for (let j = 0; isInName(j); j++) {
      if (words.text(row, j) !== words.text(0, heading++)) return undefined;
    }
    limits.push(ends[words.at(0, heading - 1)] - margins[0]);
  }
  return heading === words.widths[0] ? limits : undefined;
}

/** Where the columns end, if names of several words open the lines. */
function namedColumns(words: Grid, margins: number[]): number[] | undefined {
  let nameEnd = 0;
  margins.forEach((margin, row) => {
    let j = 0;
    while (words.kind(row, j) === WORD) j++;
    if (j > 1) nameEnd = Math.max(nameEnd, words.cells.ends[words.at(row, j - 1)] - margin);
  });
  if (nameEnd === 0) return undefined;
  return bandsOf(words, margins)
    .map(({ end }) => end)
    .filter((end) => end >= nameEnd);
}

/** Whether the words from `first` to `last` could be one cell, not the numbers of two columns. */
function isPhrase(words: Grid, first: number, last: number): boolean {
  const { kinds, starts, ends } = words.cells;
  const isClose = (step: number) => starts[first + step + 1] - ends[first + step] === 1;
  const own = kinds.subarray(first, last + 1);
  return (
    range(last - first).every(isClose) &&
    own.includes(WORD) &&
    own.every((k) => k <= WHOLE || own[0] === WORD)
  );
}

function cut(words: Grid, margins: number[], limits: number[] | undefined, hasHeader: boolean) {
  if (!limits || limits.length < 2) return undefined;
  checkSize(limits.length * words.height, MOST_CELLS, 'cells');
  const { source, ends } = words.cells;
  const grid = new Grid(source);
  for (const [row, margin] of margins.entries()) {
    const isHeader = row === 0 && hasHeader;
    let next = words.at(row, 0);
    const stop = next + words.widths[row];
    for (const limit of limits) {
      const first = next;
      while (next < stop && ends[next] - margin <= limit) next++;
      if (next > first + 1 && !isHeader && !isPhrase(words, first, next - 1)) return undefined;
      if (next > first) grid.copy(words, first, next - 1);
      else grid.cells.add(0, 0);
    }
    grid.endRow();
    const hasValues = words.numbers(row) > 1 || words.tally(row, POINT) > 0;
    const hasLostNumbers = hasValues && grid.numbers(row) === 0 && !isHeader;
    if (next < stop || hasLostNumbers) return undefined;
  }
  return grid;
}

function cutUnderHeader(words: Grid, margins: number[]): Grid | undefined {
  const hasIndex = words.top.slice(1).every((row) => words.kind(row, 0) === WHOLE);
  return (
    cut(words, margins, matrixColumns(words, margins), true) ??
    cut(words, margins, headedColumns(bandsOf(words, margins), hasIndex), true)
  );
}

/** Cuts lines at the positions where all are blank. Gives nothing if the columns do not line up. */
export function cutAtGutters(words: Grid): Grid | undefined {
  const { top, height } = words;
  const isPadded = (row: number) => words.indent(row) > 0 || /\s\s/.test(words.line(row));
  const hasTabs = (row: number) => words.line(row).includes('\t');
  if (height < 2 || !top.some(isPadded) || top.some(hasTabs)) return undefined;
  if (words.cells.isQuoted(words.at(1, 0)) && words.indent(0) < 2) return undefined;
  const endsInWord = (row: number) => words.kind(row, words.widths[row] - 1) === WORD;
  const isWordy = words.numbers(0) === 0 || (endsInWord(0) && !endsInWord(height - 1));
  const hasHeader = overhangs(words, 0) || (isWordy && !opensTriangle(words, 0));
  if (!hasHeader && top.every((row) => words.words(row) < 2)) return undefined;

  const margins = range(height).map((row) => words.span(row)[0] - words.indent(row));
  const grid = hasHeader
    ? cutUnderHeader(words, margins)
    : cut(words, margins, namedColumns(words, margins), false);
  if (grid || words.indent(0) > 0) return grid;
  // A selection that starts at the first word loses the header's indent.
  const right = margins.reduce((most, at, row) => Math.max(most, words.span(row)[1] - at), 0);
  margins[0] = words.span(0)[1] - right;
  const isMoved = margins[0] < words.span(0)[0] - words.text(1, 0).length;
  return isMoved && (hasHeader || words.words(0) > 1) ? cutUnderHeader(words, margins) : undefined;
}
