import { Grid, range } from '../grid.ts';
import { TOP_ROWS } from '../guess/margins.ts';
import { WHOLE, WORD } from '../number.ts';

/** A stretch of character positions in which some line has text. */
interface Band {
  start: number;
  end: number;
  /** Whether the first line has text here, and whether any other has. */
  head: boolean;
  body: boolean;
}

/** The number of spaces before the first word of a row. */
export function indentOf(words: Grid, row: number): number {
  const { source, starts } = words.cells;
  const start = starts[words.at(row, 0)];
  let at = start;
  while (at > 0 && /[ \t\u00a0]/.test(source[at - 1])) at--;
  return start - at;
}

function bandsOf(words: Grid, margins: number[]): Band[] {
  const { starts, ends } = words.cells;
  const longest = margins.reduce((most, at, row) => Math.max(most, words.span(row)[1] - at), 0);
  const inked = new Uint8Array(longest);
  margins.forEach((margin, row) => {
    for (let j = 0; j < words.widths[row]; j++) {
      const cell = words.at(row, j);
      for (let at = starts[cell]; at < ends[cell]; at++) inked[at - margin] |= row ? 2 : 1;
    }
  });
  const bands: Band[] = [];
  inked.forEach((ink, at) => {
    if (ink === 0) return;
    if (!inked[at - 1]) bands.push({ start: at, end: at, head: false, body: false });
    const band = bands[bands.length - 1];
    band.end = at + 1;
    band.head ||= (ink & 1) > 0;
    band.body ||= ink > 1;
  });
  return bands;
}

/**
 * Where each column ends, if each has a heading. A band with none is part of a neighbour, as the
 * "1" of "Site 1" is, and a band with nothing under it is one word of a longer heading.
 */
function headedColumns(bands: Band[], hasIndex: boolean): number[] | undefined {
  const gap = (i: number) => (i > 0 && i < bands.length ? bands[i].start - bands[i - 1].end : 0);
  const joinsRight = (i: number): boolean => {
    const { head, body } = bands[i];
    if (gap(i + 1) !== 1) return false;
    return head ? !body : hasIndex && i > 0 && (i === 1 || gap(i) > 1);
  };
  const joinsLeft = (i: number): boolean =>
    gap(i) === 1 && !(bands[i].head && bands[i].body) && !joinsRight(i);
  const isPlaced = ({ head, body }: Band, i: number) =>
    i === 0 || (head && body) || joinsRight(i) || joinsLeft(i);
  if (!bands.every(isPlaced)) return undefined;
  return bands.filter((_, i) => !joinsRight(i) && !joinsLeft(i + 1)).map(({ end }) => end);
}

/** Where each column ends, if names of several words open the lines. */
function namedColumns(bands: Band[], words: Grid, margins: number[]): number[] | undefined {
  let nameEnd = 0;
  margins.forEach((margin, row) => {
    let j = 0;
    while (words.kind(row, j) === WORD) j++;
    if (j > 1) nameEnd = Math.max(nameEnd, words.cells.ends[words.at(row, j - 1)] - margin);
  });
  return nameEnd > 0 ? bands.map(({ end }) => end).filter((end) => end >= nameEnd) : undefined;
}

/** Whether the words from `first` to `last` could be one cell, not the numbers of two columns. */
function isPhrase(words: Grid, first: number, last: number): boolean {
  const { kinds, starts, ends } = words.cells;
  const isClose = (step: number) => starts[first + step + 1] - ends[first + step] === 1;
  const own = kinds.subarray(first, last + 1);
  return range(last - first).every(isClose) && own.includes(WORD) && own[0] <= WHOLE;
}

function limitsOf(words: Grid, margins: number[], hasHeader: boolean): number[] | undefined {
  const bands = bandsOf(words, margins);
  if (!hasHeader) return namedColumns(bands, words, margins);
  // A triangle has a heading with nothing under it.
  if (String(words.texts(0)) === String(words.column(0, words.widths[0] + 2).slice(1))) {
    for (const band of bands) band.body = true;
  }
  const isCounter = (row: number) => words.kind(row + 1, 0) === WHOLE;
  return headedColumns(bands, range(Math.min(TOP_ROWS, words.height - 1)).every(isCounter));
}

/** Cuts lines at the positions where all are blank. Gives nothing if the columns do not line up. */
export function cutAtGutters(words: Grid): Grid | undefined {
  const { source, starts, ends } = words.cells;
  const top = range(Math.min(TOP_ROWS, words.height));
  const isPadded = (row: number) => indentOf(words, row) > 0 || /\s\s/.test(words.line(row));
  const hasTabs = (row: number) => words.line(row).includes('\t');
  if (words.height < 2 || !top.some(isPadded) || top.some(hasTabs)) return undefined;
  const isIndented = indentOf(words, 0) > words.text(1, 0).length + indentOf(words, 1);
  const isWordy = words.numbers(0) === 0 || words.kind(0, words.widths[0] - 1) === WORD;
  const hasHeader = isIndented || (isWordy && words.words(0) > words.words(1));
  if (!hasHeader && top.every((row) => words.words(row) < 2)) return undefined;

  const margins = range(words.height).map((row) => starts[words.at(row, 0)] - indentOf(words, row));
  const limits = limitsOf(words, margins, hasHeader);
  if (!limits || limits.length < 2) return undefined;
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
    if (grid.numbers(row) === 0 && words.numbers(row) > 1 && !isHeader) return undefined;
  }
  return grid;
}
