import type { Guess } from '../account.ts';
import { type Grid, range } from '../grid.ts';
import { BLANK, MISSING, WHOLE, WORD } from '../number.ts';
import { TOP_ROWS } from './margins.ts';
import { isNameLike } from './names.ts';

const isYear = (value: number) => Number.isInteger(value) && value >= 1800 && value <= 2100;
const rises = (values: number[]) => values.every((value, i) => i === 0 || value > values[i - 1]);

/** The first row of a grid, beside a sample of the rows under it. */
interface Top {
  grid: Grid;
  below: number[];
  /** The first column that has anything in it. */
  corner: number;
  names: string[];
  /** The numbers of the first row, after the corner. */
  numbers: number[];
}

type Rule = (top: Top) => Guess<boolean> | false;

const yes = (reason: string): Guess<boolean> => ({ value: true, reason });

/** Whether the first column names the rows, by words or by distinct whole numbers. */
function hasLabels({ grid, below, corner }: Top): boolean {
  const kinds = below.map((row) => grid.kind(row, corner));
  const labels = new Set(below.map((row) => grid.text(row, corner)));
  return kinds.includes(WORD) || (labels.size === below.length && kinds.every((k) => k === WHOLE));
}

const repeatsLabels: Rule = ({ grid, corner, names }) => {
  const heads = new Set(names.slice(corner + 1).filter(Boolean));
  if (heads.size < 2 || heads.size !== grid.height - 1) return false;
  const labels = grid.column(corner).slice(1);
  // The first row of a bare matrix also repeats its first column.
  const isBare =
    grid.kind(0, corner) >= WHOLE ||
    grid.kind(0, corner) === MISSING ||
    (grid.kind(0, corner) === BLANK &&
      grid.kind(1, corner + 1) === BLANK &&
      grid.kind(2, corner + 2) === BLANK &&
      grid.kind(1, corner) > WORD);
  if (isBare) return { value: false, reason: 'it holds values like the others' };
  return labels.every((label) => heads.has(label)) && yes('it repeats the names of the rows');
};

const hasWordsOverNumbers: Rule = ({ grid, below, names, numbers, corner }) => {
  const tally = (j: number, lowest: number, highest: number) =>
    below.filter((row) => grid.kind(row, j) >= lowest && grid.kind(row, j) <= highest).length;
  const isOverNumbers = (j: number) =>
    tally(j, WORD, WORD) === 0
      ? j > corner || tally(j, WHOLE, 255) > 0
      : tally(j, WHOLE, 255) >= tally(j, WORD, WORD);
  const words = range(names.length).filter((j) => grid.kind(0, j) === WORD && isOverNumbers(j));
  // "1.2S" beside numbers is a slip, where "0h" beside "2h" is a name.
  const sound = words.filter((j) => !/\d/.test(names[j]));
  const isHeader =
    words.length > numbers.length ||
    (sound.length > 0 &&
      (sound.length === numbers.length || rises(numbers)) &&
      (sound[0] > corner || numbers.length === 0 || isNameLike(names[corner])));
  return isHeader && yes('it has words over numbers');
};

const hasEmptyCorner: Rule = (top) =>
  top.grid.kind(0, top.corner) === BLANK &&
  new Set(top.numbers).size === top.numbers.length &&
  hasLabels(top) &&
  yes('its first cell is empty');

const isOneShort: Rule = (top) => {
  const { grid, names } = top;
  const isCounting = names.every((name, j) => name === String(Number(names[0]) + j));
  const isNamed =
    grid.cells.isQuoted(grid.at(0, 0)) || grid.numbers(0) === 0 || (isCounting && names.length > 1);
  const isTriangle = names.length === 1 && grid.extent(2) === 3;
  const isShort =
    grid.extent(grid.height - 1) === names.length + 1 || grid.extent(1) === names.length + 1;
  return (
    isShort &&
    isNamed &&
    !isTriangle &&
    hasLabels(top) &&
    (grid.numbers(0) > 0 ||
      grid.numbers(1) > 1 ||
      (names.length < 2 && grid.height > 2) ||
      names.includes(grid.text(1, 0))) &&
    yes('it has a name for each column but the first')
  );
};

const hasYears: Rule = ({ grid, below, corner, numbers }) => {
  const values = below
    .flatMap((row) =>
      range(grid.widths[row])
        .slice(corner + 1)
        .map((j) => grid.cells.values[grid.at(row, j)]),
    )
    .filter((value) => !Number.isNaN(value));
  return (
    grid.kind(0, corner) === WORD &&
    numbers.length > 0 &&
    numbers.every(isYear) &&
    (rises(numbers) || rises(numbers.map((year) => -year))) &&
    2 * values.filter(isYear).length < values.length &&
    (numbers.length > 1 || !values.some((value) => Math.abs(value - numbers[0]) < 1000)) &&
    yes('it lists years')
  );
};

const namesItsColumn: Rule = ({ names, corner }) =>
  isNameLike(names[corner] ?? '') && yes(`it starts with “${names[corner]}”`);

/** pandas numbers the columns from 0 where they have no names. */
const countsColumns: Rule = ({ grid, names }) =>
  names.length > 1 &&
  names.length !== grid.height &&
  names.every((name, j) => name === String(j) && grid.kind(1, j) > WHOLE) &&
  yes('it numbers the columns');

const isAllText: Rule = ({ grid, below, names }) =>
  below.every((row) => grid.numbers(row) === 0) &&
  grid.words(0) > 1 &&
  names.every((name, j) => below.every((row) => grid.text(row, j) !== name)) &&
  yes('none of its words comes again');

const RULES = [
  repeatsLabels,
  hasWordsOverNumbers,
  hasEmptyCorner,
  isOneShort,
  hasYears,
  namesItsColumn,
  countsColumns,
  isAllText,
];

/** Whether the first row names the columns. */
export function guessHeader(grid: Grid): Guess<boolean> {
  const below = range(Math.min(TOP_ROWS, grid.height)).slice(1);
  if (below.length === 0) return { value: grid.numbers(0) === 0 };
  const names = grid.texts(0).slice(0, grid.extent(0));
  const corner = names.findIndex((_, j) =>
    [0, ...below].some((row) => grid.kind(row, j) !== BLANK),
  );
  const values = names.map((_, j) => grid.cells.values[grid.at(0, j)]).slice(corner + 1);
  const top = { grid, below, corner, names, numbers: values.filter((v) => !Number.isNaN(v)) };
  for (const rule of RULES) {
    const guess = rule(top);
    if (guess) return guess;
  }
  return { value: false, reason: 'it holds values like the others' };
}
