import { type Evidence, type Guess, weigh } from '../finding.ts';
import { type Grid, range } from '../grid.ts';
import { nameKey } from '../names.ts';
import { BLANK, POINT, WHOLE, WORD } from '../number.ts';
import type { Reason } from '../sentences.ts';
import { LEVELS, levelOf } from '../square.ts';
import { isNameLike, namePair } from './names.ts';
import { areWhole, counts, distinct, isEven, isMonotonic, rises, share } from './series.ts';

/** Words that head a row of numbers which are themselves names. */
const AXIS = /^(?:time|hours?|days?|weeks?|months?|years?|dose|wavelength|country|region|city)$/i;

const isYear = (value: number) => Number.isInteger(value) && value >= 1800 && value <= 2100;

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

/** Something that sets the first row apart from the rest. */
type Sign = (top: Top) => boolean;

/** Whether the first column names the rows, by words or by distinct whole numbers. */
function hasLabels({ grid, below, corner }: Top): boolean {
  const kinds = below.map((row) => grid.kind(row, corner));
  const labels = new Set(below.map((row) => grid.text(row, corner)));
  return kinds.includes(WORD) || (labels.size === below.length && kinds.every((k) => k === WHOLE));
}

/** The first row of a bare matrix has a blank corner and repeats the first column, as headers do. */
function isBareMatrix({ grid, below, numbers }: Top): boolean {
  // A slip in the first row or column must not make the two a header and labels.
  const unlike = below.filter(
    (i) => grid.text(i, 0) !== grid.text(0, i) || grid.kind(i, i) !== BLANK,
  );
  const slips = Number(below.length > 2);
  if (
    /^(?:[Ool]|\d[\d.]*[OolI][\d.]*)$/.test(grid.text(0, 0)) &&
    grid.words(0) === 1 &&
    grid.words(1) === 0
  )
    return true;
  const isFull = grid.height < 3 || (grid.kind(1, 2) !== BLANK && grid.kind(2, 1) !== BLANK);
  const areIds =
    (numbers[0] <= 1 && counts(numbers)) ||
    (grid.tally(0, POINT) === 0 && grid.tally(1, POINT) > 0);
  return unlike.length <= slips && isFull && grid.words(0) <= unlike.length && !areIds;
}

const repeatsLabels: Sign = ({ grid, corner, names }) => {
  const heads = new Set(names.slice(corner + 1).map(nameKey));
  const isSquare = heads.size > 1 && heads.size === grid.height - 1 && !heads.has('');
  if (!isSquare || ![BLANK, WORD].includes(grid.kind(0, corner))) return false;
  const labels = grid.column(corner).slice(1);
  return labels.every((label) => heads.has(nameKey(label)));
};

const hasWordsOverNumbers: Sign = ({ grid, below, names, numbers, corner }) => {
  const isOverNumbers = (j: number) => {
    const kinds = below.map((row) => grid.kind(row, j));
    const [text, numeric] = [kinds.filter((k) => k === WORD), kinds.filter((k) => k >= WHOLE)];
    return numeric.length >= Math.max(text.length, Number(j === corner));
  };
  const words = range(names.length).filter((j) => grid.kind(0, j) === WORD && isOverNumbers(j));
  // "1.2S" among numbers is a slip, and so is a word, unless the numbers rise as on an axis.
  const sound = words.filter((j) => !/\d|^[OolI]$/.test(names[j]));
  const isAxis = sound.length > 0 && rises(numbers) && (sound[0] === corner || numbers.length > 4);
  const isSlip = grid.kind(0, corner) >= WHOLE && words.length === 1;
  return (words.length > numbers.length && !isSlip) || isAxis;
};

const hasEmptyCorner: Sign = (top) =>
  top.grid.kind(0, top.corner) === BLANK &&
  new Set(top.numbers).size === top.numbers.length &&
  hasLabels(top);

/** R writes no heading over row names, and the names of columns may be numbers. */
const isOneShort: Sign = (top) => {
  const { grid, names, below } = top;
  const numbers = names.map(Number);
  const areLabels =
    names.length === grid.height - 1 && below.every((row) => grid.text(row, 0) === names[row - 1]);
  const isAxis =
    grid.kind(1, 0) === WORD ? rises(numbers) : names.length > 1 && (counts(numbers) || areLabels);
  const areNumbers = grid.numbers(0) === names.length;
  const isShort = [1, grid.height - 1].some((row) => grid.extent(row) === names.length + 1);
  const isTriangle = below.every((row) => grid.extent(row) === row + 1) && names.length === 1;
  return (
    isShort &&
    !isTriangle &&
    (grid.numbers(0) === 0 || (areNumbers && (isAxis || grid.cells.isQuoted(grid.at(0, 0))))) &&
    hasLabels(top)
  );
};

const hasYears: Sign = ({ grid, below, corner, numbers }) => {
  const { values } = grid.cells;
  const under = below.map((row) => values[grid.at(row, grid.extent(0) - 1)]);
  const isNear = (value: number) =>
    numbers.length > 1 ? isYear(value) : value > 1000 && value < 3000;
  return (
    grid.kind(0, corner) === WORD &&
    numbers.length > 0 &&
    numbers.every(isYear) &&
    (rises(numbers) || rises(numbers.map((year) => -year))) &&
    2 * under.filter(isNear).length < under.length
  );
};

const namesItsColumn: Sign = ({ grid, below, names, corner }) => {
  const [first = '', second = ''] = names.slice(corner);
  const recurs = below.some((row) =>
    [first, second].some(
      (name) =>
        grid
          .texts(row)
          .slice(0, corner + 2)
          .includes(name) && Number.isNaN(Number(name)),
    ),
  );
  const isHeading =
    isNameLike(first) || AXIS.test(first) || (below.length > 1 && namePair(first, second));
  return isHeading && !recurs;
};

const isQuotedAlone: Sign = ({ grid, names }) =>
  names.every((_, j) => grid.cells.isQuoted(grid.at(0, j))) &&
  !grid.cells.isQuoted(grid.at(1, names.length - 1)) &&
  grid.kind(1, names.length - 1) >= WHOLE;

/** pandas numbers the columns from 0 where they have no names, and gives each float a point. */
const countsColumns: Sign = ({ grid, below, names }) =>
  names.length > 1 &&
  below.length > 1 &&
  names.every((name, j) => name === String(j)) &&
  below.every((row) => grid.tally(row, WHOLE, WHOLE) === 0);

const topsMatrix: Sign = ({ grid, below, names }) =>
  names.length > 2 &&
  names.length === grid.height - 1 &&
  levelOf(
    grid,
    below.map((row) => grid.at(row, row - 1)),
  ) === 0 &&
  below.every((row) => grid.text(row, 0) === grid.text(1, row - 1));

/** Papers number the columns of a triangle, and name its rows. */
const numbersTriangle: Sign = ({ grid, below, numbers }) =>
  numbers.length > 1 &&
  numbers[0] === 1 &&
  counts(numbers) &&
  grid.height > 3 &&
  below.every((row) => grid.kind(row, 0) === WORD && [0, 1].includes(row - grid.numbers(row)));

const isAllText: Sign = ({ grid, below, names }) =>
  below.every((row) => grid.numbers(row) === 0) &&
  grid.words(0) > 1 &&
  names.every((name, j) => below.every((row) => grid.text(row, j) !== name));

/** What a first row with no sign weighs as data. Each of these signs outweighs it beyond doubt. */
const AS_DATA = 2;
const SIGNS: [Sign, Reason][] = [
  [repeatsLabels, 'repeatsLabels'],
  [hasWordsOverNumbers, 'wordsOverNumbers'],
  [hasEmptyCorner, 'emptyCorner'],
  [isOneShort, 'oneShort'],
  [hasYears, 'years'],
  [namesItsColumn, 'heading'],
  [isQuotedAlone, 'quotes'],
  [countsColumns, 'numbering'],
  [topsMatrix, 'overMatrix'],
  [numbersTriangle, 'numbering'],
  [isAllText, 'newWords'],
];

/** How unlike the rows under them the numbers of the first row are, as wavelengths or doses are. */
function oddness({ grid, below, corner, names, numbers }: Top): number {
  if (numbers.length < 3 || below.length < 2 || distinct(numbers) < numbers.length) return 0;
  // The first row of a matrix is odd too.
  const isLevelled = (shift: number) => (level: number) =>
    share(below, (row) => Object.is(grid.value(row, corner + shift + row), level)) > 0.6;
  const isSquare = grid.height <= names.length + 1;
  if (isSquare && [0, 1].some((shift) => [...LEVELS, Number.NaN].some(isLevelled(shift)))) return 0;
  const columns = range(names.length).filter((j) => j > corner && grid.kind(0, j) >= WHOLE);
  const rows = below.map((row) => columns.map((j) => grid.value(row, j)));
  const alone = (holds: (values: number[]) => boolean) =>
    holds(numbers) && share(rows, holds) < 0.5;
  const isOutside = (k: number) => {
    const under = rows.map((row) => row[k]).filter(Number.isFinite);
    const [low, high] = [Math.min(...under), Math.max(...under)];
    return under.length > 2 && Math.max(low - numbers[k], numbers[k] - high) > 3 * (high - low);
  };
  const shape = (row: number) => grid.text(row, corner).replace(/\d+/g, '0');
  const isCornerOdd =
    distinct(below.map(shape)) === 1 && shape(0) !== shape(1) && grid.kind(0, corner) === WORD;
  const overDecimals =
    grid.tally(0, POINT) === 0 &&
    below.every((row) => grid.tally(row, WHOLE, WHOLE, corner + 1) === 0);
  const isLong = numbers.length > 5;
  return (
    (alone(isMonotonic) ? (isLong ? 1.5 : 0.5) : 0) +
    (alone(isEven) ? 1 : 0) +
    (share(range(Math.min(columns.length, 50)), isOutside) > 0.7 ? 0.9 : 0) +
    (isCornerOdd ? 0.9 : 0) +
    (overDecimals && !rows.some(areWhole) ? 1.2 : 0)
  );
}

/** Whether the first row has headings that span columns, over a row that names each of them. */
export function hasSpanningRow(grid: Grid): boolean {
  const [corner, ...spans] = grid.texts(0);
  const [heading, label] = [grid.text(1, 0), grid.text(2, 0)];
  const isHeading = heading
    ? isNameLike(heading) || AXIS.test(heading)
    : !corner && grid.numbers(1) > 0 && grid.kind(2, 0) === WORD;
  const names = new Set(spans.filter(Boolean)).size;
  return (
    grid.numbers(0) === 0 &&
    isHeading &&
    heading !== label &&
    grid.numbers(2) > 0 &&
    2 * names <= grid.extent(1) - 1
  );
}

/** Whether the first row names the columns. */
export function guessHeader(grid: Grid): Guess<boolean> {
  const below = grid.top.slice(1);
  if (below.length === 0) return { value: grid.numbers(0) === 0 };
  const names = grid.texts(0).slice(0, grid.extent(0));
  const corner = names.findIndex((_, j) => grid.top.some((row) => grid.kind(row, j) !== BLANK));
  const values = names.map((_, j) => grid.cells.values[grid.at(0, j)]).slice(corner + 1);
  const top = { grid, below, corner, names, numbers: values.filter((v) => !Number.isNaN(v)) };
  const evidence: Evidence<boolean>[] = [{ value: false, weight: AS_DATA, reason: 'likeOthers' }];
  if (isBareMatrix(top)) return weigh(evidence);
  const [, reason] = SIGNS.find(([sign]) => sign(top)) ?? [];
  const weight = reason ? 2 * AS_DATA : oddness(top);
  return weigh([
    ...evidence,
    { value: true, weight, reason: reason ?? 'unlikeOthers', quote: names[corner] },
  ]);
}
