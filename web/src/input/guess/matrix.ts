import { range } from '../grid.ts';
import { nameKey } from '../names.ts';
import { WHOLE } from '../number.ts';
import type { Sheet } from '../sheet.ts';
import { levelOf, type Square } from '../square.ts';
import { Block } from './block.ts';
import { share } from './series.ts';
import { halvesOf, isMostlyLevel, isNearlyDiagonal, symmetryOf } from './symmetry.ts';

/** An upper triangle whose rows all start at the left. */
function flushTriangle(block: Block): Square | undefined {
  const { rows, at, labels, heads } = block;
  const width = block.columns.findLastIndex((_, k) => !block.isBlank(0, k)) + 1;
  const endsAt = (row: number, end: number) =>
    block.isBlank(row, end) && (end === 0 || !block.isBlank(row, end - 1));
  if (width < 2 || block.isBlank(0, 0) || (rows !== width && rows !== width + 1)) return undefined;
  if (!range(rows).every((row) => endsAt(row, width - row))) return undefined;
  const isForeign = labels && heads && !heads.includes(labels[1]);
  if (isForeign || !block.isConfined((row, k) => row + k < width)) return undefined;
  const hasDiagonal =
    rows === width &&
    isNearlyDiagonal(
      block,
      range(rows).map((row) => at(row, 0)),
    );
  const n = hasDiagonal ? rows : width + 1;
  const names = block.names(n) ?? (labels && heads && [...labels, ...heads.slice(-1)]);
  if (!names && (labels || heads)) return undefined;
  return block.square(n, (i, j) => at(i, j - i - Number(!hasDiagonal)), 'triangle', names);
}

/** Rows and columns that have the same names, in any order. A triangle may lack one of each. */
function namedSquare(block: Block): Square | undefined {
  const { labels, heads, at, sheet } = block;
  if (!labels || !heads) return undefined;
  const rowOf = new Map(labels.map((label, row) => [nameKey(label), row]));
  const columnOf = new Map(heads.map((head, k) => [nameKey(head), k]));
  if (rowOf.size < labels.length || columnOf.size < heads.length) return undefined;
  const extra = heads.filter((head) => !rowOf.has(nameKey(head)));
  const absent = labels.filter((label) => !columnOf.has(nameKey(label)));
  if (extra.length > 1 || absent.length > 1) return undefined;
  const isLower = extra[0] === heads[0] && absent[0] === labels.at(-1);
  const isUpper = extra[0] === heads.at(-1) && absent[0] === labels[0];
  if (extra.length + absent.length === 2 && !isLower && !isUpper) return undefined;
  // R prints the distance between two items with no name in common, and nothing in the corner.
  if (extra.length === heads.length && (labels.length > 1 || sheet.names?.[0])) return undefined;

  const items = extra[0] === heads[0] ? [...extra, ...labels] : [...labels, ...extra];
  const rows = items.map((item) => rowOf.get(nameKey(item)) ?? -1);
  const columns = items.map((item) => columnOf.get(nameKey(item)) ?? -1);
  const cell: Square['at'] = (i, j) => at(rows[i], columns[j]);
  const diagonal = items.map((_, i) => cell(i, i));
  const square = block.square(items.length, cell, 'sameNames', items);
  if (isMostlyLevel(block, diagonal)) return square;
  const pairs = halvesOf(block, items.length, cell);
  const isHalf = items.length > 2 && pairs.every(([a, b]) => Number.isNaN(a + b));
  return { ...square, flaw: isHalf || symmetryOf(pairs).matching > 0.5 ? 'diagonal' : 'halves' };
}

/** A lower or an upper triangle in its place, with or without its diagonal. */
function triangle(block: Block): Square | undefined {
  const { rows, at, labels, heads } = block;
  if (block.sheet.census.isSparse(rows)) return undefined;
  const fills = (side: number) =>
    [0, 1].some((gap) => block.isConfined((row, k) => side * (row - k) >= gap));
  const isLower = fills(1);
  if (rows < 2 || (!isLower && !fills(-1))) return undefined;
  if (
    isNearlyDiagonal(
      block,
      range(rows).map((row) => at(row, row)),
    )
  ) {
    const n = isLower ? rows : Math.max(rows, block.columns.length);
    return labels && heads && n < 3 ? undefined : block.square(n, at, 'triangle');
  }
  const isNameless = !block.names(rows + 1) && (labels || heads);
  if (isNameless || range(rows).some((row) => block.isBlank(row, row))) return undefined;
  return block.square(
    rows + 1,
    isLower ? (i, j) => at(i - 1, j) : (i, j) => at(i, j - 1),
    'triangle',
  );
}

/** A square with the diagonal of a matrix, whose two halves mostly match. */
function symmetricSquare(block: Block): Square | undefined {
  const { rows, at, sheet } = block;
  if (rows !== block.columns.length || rows < 2) return undefined;
  const pairs = halvesOf(block, rows, at);
  const { matching, kinds } = symmetryOf(pairs);
  const diagonal = range(rows).map((row) => at(row, row));
  const level = levelOf(sheet.body, diagonal);
  const isZero = (half: number) => pairs.every((pair) => pair[half] === 0 && pair[1 - half] !== 0);
  if (rows > 2 && !block.heads && level === 0 && (isZero(0) || isZero(1)))
    return block.square(rows, at, 'triangle');
  const square = block.square(rows, at, 'symmetric');
  // Nothing but a matrix has its only gaps all along the diagonal.
  const isHollow = rows > 2 && level === null && pairs.every(([a, b]) => !Number.isNaN(a + b));
  // A slip that shifts a row spoils its pairs, which in a small matrix are many.
  const isBlank = (cell: number) => Number.isNaN(sheet.body.cells.values[cell]);
  const hasSlips =
    matching >= 0.5 &&
    kinds > 1 &&
    (isNearlyDiagonal(block, diagonal) || share(diagonal, isBlank) > 0.6);
  if (isHollow || hasSlips || (matching > 0.5 && block.isDiagonal(diagonal))) return square;
  return { ...square, flaw: matching > 0.9 && kinds > 1 ? 'diagonal' : 'halves' };
}

/** Finds a matrix in a sheet. It has a flaw if its numbers are not all those of one. */
export function findMatrix(sheet: Sheet): Square | undefined {
  const { body, roles, labelColumn, names, census } = sheet;
  if (body.height > roles.length + 1) return undefined;
  const blocks = [new Block(sheet, labelColumn)];
  // Without a header, whole numbers before a square are its labels.
  const isNumbered = census.count(0, WHOLE) === body.height && roles.length === body.height + 1;
  if (isNumbered && !names && labelColumn === null && body.height > 2)
    blocks.push(new Block(sheet, 0));
  let flawed: Square | undefined;
  for (const block of blocks) {
    if (Math.abs(block.rows - block.columns.length) > 1) continue;
    for (const find of [flushTriangle, namedSquare, triangle, symmetricSquare]) {
      const square = find(block);
      if (square && !square.flaw) return square;
      flawed ??= square;
    }
  }
  return flawed;
}
