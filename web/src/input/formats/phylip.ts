import { Grid, range } from '../grid.ts';
import { BLANK, WORD } from '../number.ts';
import { split } from '../split.ts';
import { levelOf } from '../square.ts';
import { formatted, opening, type Reader } from './format.ts';

const STRICT_NAME = 10;

/** How many values row i of n has, and which of them is on the diagonal. */
type Shape = (i: number, n: number) => [values: number, diagonal?: number];

const SHAPES: Shape[] = [
  (i, n) => [n, i],
  (i) => [i],
  (i) => [i + 1, i],
  (i, n) => [n - i - 1],
  (i, n) => [n - i, 0],
];

/** The offset at which the name that opens a line ends. */
type Naming = (words: Grid, line: number) => number;

/** Up to a tab or, without one, up to the first number. */
const relaxed: Naming = (words, line) => {
  const tab = words.line(line).indexOf('\t');
  if (tab >= 0) return words.span(line)[0] + tab;
  let j = 1;
  while (words.kind(line, j) === WORD && !/^-?[\d.]/.test(words.text(line, j))) j++;
  return words.cells.ends[words.at(line, j - 1)];
};

/** Ten characters, which the first value may follow without a space. */
const strict: Naming = (words, line) => {
  const [start, end] = words.span(line);
  return Math.min(start + STRICT_NAME, end);
};

/** In a file with tabs, the first line of a lower triangle has none and is all name. */
const tabbed: Naming = (words, line) =>
  words.line(line).includes('\t') ? relaxed(words, line) : words.span(line)[1];

/** Takes n names, each with its values over one or more lines, if that uses up the lines. */
function gather(words: Grid, n: number, shape: Shape, naming: Naming): Grid | undefined {
  const { source, starts, ends } = words.cells;
  const grid = new Grid(source);
  const { cells } = grid;
  let line = 1;
  for (let i = 0; i < n; i++) {
    if (line >= words.height) return undefined;
    const nameEnd = naming(words, line);
    cells.add(words.span(line)[0], nameEnd);
    const full = cells.size + shape(i, n)[0];
    do {
      for (let j = 0; j < words.widths[line]; j++) {
        const cell = words.at(line, j);
        if (ends[cell] > nameEnd) cells.add(Math.max(starts[cell], nameEnd), ends[cell]);
      }
      line++;
    } while (cells.size < full && ![BLANK, WORD].includes(words.kind(line, 0)));
    if (cells.size !== full) return undefined;
    grid.endRow();
  }
  return line === words.height && grid.height === n ? grid : undefined;
}

/** The first way to read the lines that leaves a true diagonal or, with `lenient`, any way. */
function firstFit(words: Grid, n: number, lenient: boolean): Grid | undefined {
  let flawed: Grid | undefined;
  for (const naming of [relaxed, tabbed, strict]) {
    for (const shape of SHAPES) {
      const grid = gather(words, n, shape, naming);
      if (!grid) continue;
      const diagonal = range(n).map((i) => grid.at(i, 1 + (shape(i, n)[1] ?? -2)));
      if (levelOf(grid, diagonal) !== undefined) return grid;
      flawed ??= grid;
    }
  }
  return lenient ? flawed : undefined;
}

/** A count, then a name and its distances for each item: PHYLIP, mash, FastANI, skani, IQ-TREE. */
export const readPhylip: Reader = (text) => {
  const start = opening(text);
  const n = Number(/^\s*(\d+)(?:[ \t]+\1)?[ \t]*[\r\n]/.exec(start)?.[1]);
  if (!(n >= 2)) return undefined;
  const top = split(start, ' ', 4);
  const isNamed = top.kind(1, 0) === WORD;
  const hasValues = top.top.some((row) => row > 0 && top.widths[row] > 1 && top.values(row) > 0);
  // A table of numbers can start with "3 3", but not with "3" and then a longer row.
  if (!hasValues || (top.widths[0] > 1 && !isNamed)) return undefined;
  const words = split(text, ' ');
  const grid = firstFit(words, n, isNamed);
  if (grid) {
    const implied = { header: false, labelColumn: 0 };
    return { grid, implied, isMatrix: true, findings: formatted('a PHYLIP matrix') };
  }
  if (isNamed && !/[,;]/.test(top.line(2))) {
    const message = `this announces a PHYLIP matrix of ${n} items, but the lines below do not hold a square or a triangle of that size. Check the count, and look for a missing or a spare value.`;
    throw words.rowError(0, message);
  }
  return undefined;
};
