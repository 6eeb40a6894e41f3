import type { Sheet } from '../account.ts';
import { range } from '../grid.ts';
import { BLANK, MISSING, WHOLE, WORD } from '../number.ts';
import { isLevel, LEVELS, type Square } from '../square.ts';

/** Symmetry is judged from this many items. */
const SAMPLE_ITEMS = 60;

/** A sheet's rows, and the columns that could hold a matrix. */
interface Block {
  sheet: Sheet;
  rows: number;
  columns: number[];
  labels?: string[];
  heads?: string[];
  /** The cell at a row and at one of these columns. */
  at(row: number, k: number): number;
}

function blockOf(sheet: Sheet, labelColumn: number | null): Block {
  const { body, names, roles, reasons, census } = sheet;
  const labels = labelColumn === null ? undefined : body.column(labelColumn, roles.length + 2);
  const known = new Set(labels);
  const holdsValues = (j: number) => {
    if (reasons[j] === 'as you chose') return roles[j] === 'measurement';
    if (names?.[j] && known.has(names[j])) return true;
    if (reasons[j] === 'no values')
      return names
        ? Boolean(names[j])
        : j > (labelColumn ?? -1) &&
            j < census.width &&
            (labelColumn !== null || j > 0 || census.count(j, MISSING) > 0);
    return roles[j] === 'measurement' || (!names && census.words(j) === 1);
  };
  const columns = range(roles.length).filter((j) => j !== labelColumn && holdsValues(j));
  const heads = names && columns.map((j) => names[j] ?? '');
  const at = (row: number, k: number) => body.at(row, columns[k] ?? -1);
  return { sheet, rows: body.height, columns, labels, heads, at };
}

/** The level that some cells all hold, null if none is a number, or undefined if they differ. */
function sharedLevel({ sheet }: Block, cells: number[]): number | null | undefined {
  const values = cells.map((cell) => sheet.body.cells.values[cell]).filter((v) => !Number.isNaN(v));
  return values.length === 0
    ? null
    : LEVELS.find((level) => values.every((v) => isLevel(v, level)));
}

/** Whether the cells are a diagonal. Ones are not, where other values are larger. */
function isDiagonal(block: Block, cells: number[]): boolean {
  const level = sharedLevel(block, cells);
  if (!level) return level !== undefined;
  const { values } = block.sheet.body.cells;
  const sample = range(Math.min(block.rows, SAMPLE_ITEMS));
  return sample.every((row) => sample.every((k) => !(values[block.at(row, k)] > 1.001 * level)));
}

/** Whether there are numbers only where `inside` holds, and that region is mostly written in. */
function isConfined(block: Block, inside: (row: number, k: number) => boolean): boolean {
  const { kinds } = block.sheet.body.cells;
  let balance = 0;
  for (let row = 0; row < block.rows; row++) {
    for (let k = 0; k < block.columns.length; k++) {
      const kind = kinds[block.at(row, k)];
      if (inside(row, k)) balance += kind === BLANK ? -1 : 1;
      else if (kind >= WHOLE) return false;
    }
  }
  return balance > 0;
}

function squareOf(block: Block, n: number, at: Square['at'], reason: string, labels?: string[]) {
  const { columns, sheet } = block;
  return { n, at, reason, labels, columns, heading: sheet.names?.[sheet.labelColumn ?? -1] ?? '' };
}

const namesFor = ({ labels, heads }: Block, n: number): string[] | undefined =>
  [labels, heads].find((names) => names?.length === n);

/** An upper triangle whose rows all start at the left. */
function flushTriangle(block: Block): Square | undefined {
  const { rows, at, sheet } = block;
  const { kinds } = sheet.body.cells;
  const width = block.columns.reduce((last, _, k) => (kinds[at(0, k)] === BLANK ? last : k + 1), 0);
  if (width < 2 || rows < width || rows > width + 1) return undefined;
  const isFlush = range(rows).every(
    (row) =>
      kinds[at(row, width - row)] === BLANK &&
      (row === width || kinds[at(row, width - row - 1)] !== BLANK),
  );
  if (!isFlush || !isConfined(block, (row, k) => row + k < width)) return undefined;
  const hasDiagonal =
    rows === width &&
    isDiagonal(
      block,
      range(rows).map((row) => at(row, 0)),
    );
  const n = hasDiagonal ? rows : width + 1;
  const labels =
    namesFor(block, n) ??
    (block.labels && block.heads && [...block.labels, ...block.heads.slice(-1)]);
  const isForeign = block.heads && block.labels && !block.heads.includes(block.labels[1]);
  if (isForeign || (!labels && (block.labels || block.heads))) return undefined;
  const cell = (i: number, j: number) => at(i, j - i - (hasDiagonal ? 0 : 1));
  return squareOf(block, n, cell, 'the numbers form a triangle', labels);
}

/** Rows and columns that have the same names, in any order. A triangle may lack one of each. */
function namedSquare(block: Block): Square | undefined {
  const { labels, heads, at, sheet } = block;
  if (!labels || !heads) return undefined;
  const rowOf = new Map(labels.map((label, row) => [label, row]));
  const columnOf = new Map(heads.map((head, k) => [head, k]));
  if (rowOf.size < labels.length || columnOf.size < heads.length) return undefined;
  const extra = heads.filter((head) => !rowOf.has(head));
  const absent = labels.filter((label) => !columnOf.has(label));
  const isLower = extra[0] === heads[0] && absent[0] === labels.at(-1);
  const isUpper = extra[0] === heads.at(-1) && absent[0] === labels[0];
  if (extra.length > 1 || absent.length > 1) return undefined;
  if (extra.length + absent.length === 2 && !isLower && !isUpper) return undefined;
  if (extra.length === heads.length && (labels.length > 1 || sheet.names?.[0] !== ''))
    return undefined;
  const items = extra[0] === heads[0] ? [...extra, ...labels] : [...labels, ...extra];
  const rows = items.map((item) => rowOf.get(item) ?? -1);
  const columns = items.map((item) => columnOf.get(item) ?? -1);
  const cell = (i: number, j: number) => at(rows[i], columns[j]);
  const diagonal = items.map((_, i) => cell(i, i));
  // One slip on the diagonal is to be reported, and does not make the matrix a table.
  const isMostly = range(Math.min(3, items.length)).some(
    (skip) =>
      items.length > 2 &&
      sharedLevel(
        block,
        diagonal.filter((_, i) => i % 3 !== skip),
      ) !== undefined,
  );
  const isSame = extra.length + absent.length === 0;
  const fits = sharedLevel(block, diagonal) !== undefined || (isSame && isMostly);
  const square = squareOf(
    block,
    items.length,
    cell,
    'the rows and columns have the same names',
    items,
  );
  return { ...square, isDoubtful: !fits };
}

/** A lower or an upper triangle in its place, with or without its diagonal. */
function triangle(block: Block): Square | undefined {
  const { rows, at, labels, heads } = block;
  const isLower = isConfined(block, (row, k) => k <= row) || isConfined(block, (row, k) => k < row);
  const isUpper =
    !isLower && (isConfined(block, (row, k) => k >= row) || isConfined(block, (row, k) => k > row));
  if (rows < 2 || (!isLower && !isUpper)) return undefined;
  const reason = 'the numbers form a triangle';
  const diagonal = range(rows).map((row) => at(row, row));
  if (isDiagonal(block, diagonal)) {
    const n = isLower ? rows : Math.max(rows, block.columns.length);
    const isForeign = labels && heads && n < 3;
    return isForeign ? undefined : squareOf(block, n, at, reason, namesFor(block, n));
  }
  const names = namesFor(block, rows + 1);
  const isWhole = diagonal.every((cell) => block.sheet.body.cells.kinds[cell] !== BLANK);
  if (!isWhole || (!names && (labels || heads))) return undefined;
  const cell: Square['at'] = isLower ? (i, j) => at(i - 1, j) : (i, j) => at(i, j - 1);
  return squareOf(block, rows + 1, cell, reason, names);
}

/** A square with the diagonal of a matrix, whose two halves mostly match. */
function symmetricSquare(block: Block): Square | undefined {
  const { rows, at, sheet } = block;
  if (rows !== block.columns.length || rows < 2) return undefined;
  const { values, kinds } = sheet.body.cells;
  const sample = range(Math.min(rows, SAMPLE_ITEMS));
  const pairs = sample.flatMap((i) => range(i).map((j) => [values[at(i, j)], values[at(j, i)]]));
  const telling = pairs.filter(([a, b]) => (a || b) && !Number.isNaN(a + b));
  const matches = telling.filter(([a, b]) => Math.abs(a - b) <= 0.005 * Math.abs(a)).length;
  const isHalf =
    rows > 2 &&
    [0, 1].some((half) => pairs.every((pair) => pair[half] === 0 && pair[1 - half] !== 0));
  const diagonal = range(rows).map((row) => at(row, row));
  const isZero = sharedLevel(block, diagonal) === 0;
  const isSymmetric =
    2 * matches > telling.length || (isZero && (isHalf || (telling.length === 0 && !block.heads)));
  const hasWords = diagonal.some((cell) => kinds[cell] === WORD) && matches < telling.length;
  const square = squareOf(block, rows, at, 'the square is symmetric', namesFor(block, rows));
  return { ...square, isDoubtful: !isSymmetric || hasWords || !isDiagonal(block, diagonal) };
}

/** Finds a matrix in a sheet. Unless one is `expected`, a square must also look like one. */
export function findMatrix(sheet: Sheet, expected: boolean): Square | undefined {
  const { body, roles, labelColumn, names, census } = sheet;
  if (body.height > roles.length + 1) return undefined;
  const blocks = [blockOf(sheet, labelColumn)];
  // Without a header, whole numbers before a square are its labels.
  if (
    !names &&
    labelColumn === null &&
    roles.length === body.height + 1 &&
    census.count(0, WHOLE) === body.height
  ) {
    blocks.push(blockOf(sheet, 0));
  }
  const found = blocks
    .filter(({ rows, columns }) => Math.abs(rows - columns.length) <= 1)
    .flatMap((block) =>
      [flushTriangle, namedSquare, triangle, symmetricSquare].map((find) => () => find(block)),
    );
  let doubtful: Square | undefined;
  for (const find of found) {
    const square = find();
    if (square && !square.isDoubtful) return square;
    doubtful ??= square;
  }
  return expected ? doubtful : undefined;
}
