import type { Grid } from '../grid.ts';
import { WORD } from '../number.ts';

/** What stands in a band: part of the first line, part of another line, a word of another line. */
const [HEAD, BODY, TEXT] = [1, 2, 4];

/** A stretch of character positions in which some line has text. */
export interface Band {
  start: number;
  end: number;
  ink: number;
}

/** `margins` gives the offset in the source of each line's position 0. */
export function bandsOf(words: Grid, margins: number[]): Band[] {
  const { starts, ends, kinds } = words.cells;
  const longest = margins.reduce((most, at, row) => Math.max(most, words.span(row)[1] - at), 0);
  const inks = new Uint8Array(longest);
  margins.forEach((margin, row) => {
    for (let j = 0; j < words.widths[row]; j++) {
      const cell = words.at(row, j);
      const ink = row === 0 ? HEAD : kinds[cell] === WORD ? BODY | TEXT : BODY;
      for (let at = starts[cell]; at < ends[cell]; at++) inks[at - margin] |= ink;
    }
  });
  const bands: Band[] = [];
  inks.forEach((ink, at) => {
    if (ink === 0) return;
    if (!inks[at - 1]) bands.push({ start: at, end: at, ink });
    bands[bands.length - 1].end = at + 1;
    bands[bands.length - 1].ink |= ink;
  });
  return bands;
}

/**
 * Where each column ends, if each has a heading. A band with none is part of a neighbour, as the
 * "1" of "Site 1" is, and a band with nothing under it is one word of a longer heading.
 */
export function headedColumns(bands: Band[], hasIndex: boolean): number[] | undefined {
  const has = (i: number, ink: number) => (bands[i]?.ink & ink) === ink;
  const touches = (i: number) => bands[i]?.start - bands[i - 1]?.end === 1;
  const nextHeaded: number[] = [];
  for (let i = bands.length - 2; i >= 0; i--)
    nextHeaded[i] = has(i + 1, HEAD) ? i + 1 : nextHeaded[i + 1];
  // Text after the row names is set to the right, so its first words stand out to the left.
  const joinsRight = (i: number) =>
    touches(i + 1) &&
    (has(i, HEAD)
      ? !has(i, BODY)
      : i > 0 && has(nextHeaded[i], TEXT) && (hasIndex || has(i - 1, HEAD)));
  const joinsLeft = (i: number) => touches(i) && !has(i, HEAD | BODY) && !joinsRight(i);
  const isPlaced = (i: number) => i === 0 || has(i, HEAD | BODY) || joinsRight(i) || joinsLeft(i);
  if (!bands.every((_, i) => isPlaced(i))) return undefined;
  return bands.filter((_, i) => !joinsRight(i) && !joinsLeft(i + 1)).map(({ end }) => end);
}
