import type { ParseOptions, Use } from '../model/reading.ts';
import { range } from './grid.ts';
import { WORD } from './number.ts';
import type { Sheet } from './sheet.ts';

const FIRST_ROWS = 4;
const MOST_MARKED_ROWS = 3;
const FIRST_COLUMNS = 40;
const MOST_COLUMNS = 80;
const LONGEST_CELL = 60;

type Span = [number, number];

/** The first rows of a sheet, with any that are at fault. */
export interface Excerpt {
  /** The number of rows and of columns in the whole sheet. */
  height: number;
  width: number;
  hasHeader: boolean;
  isMatrix: boolean;
  columns: { index: number; name: string; use: Use }[];
  rows: { index: number; cells: { text: string; missing: boolean; marked: boolean }[] }[];
  /** The marked stretches of the user's text. */
  spans: Span[];
}

/** Where some rows of a table stand in the text. Transposed, each is the top of a column. */
export function spansOfRows(sheet: Sheet, chosen: ParseOptions, rows: number[]): Span[] {
  if ((chosen.kind !== 'observations' && chosen.kind !== 'alleles') || chosen.pivot) return [];
  const { body, roles } = sheet;
  const shown = rows.slice(0, MOST_MARKED_ROWS);
  if (!chosen.transpose) return shown.map((row) => body.span(row));
  const measured = range(roles.length).filter((j) => roles[j] === 'measurement');
  const cells = shown.map((row) => body.at(0, measured[row]));
  return cells.map((cell) => body.cells.span(cell));
}

/** The last row that starts at or before an offset. */
function rowAt({ body }: Sheet, offset: number): number {
  let [low, high] = [0, body.height - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (body.span(middle)[0] <= offset) low = middle;
    else high = middle - 1;
  }
  return low;
}

export function excerptOf(sheet: Sheet, chosen: ParseOptions, spans: Span[]): Excerpt {
  const { body, names, roles, reasons, labelColumn } = sheet;
  const { starts, ends, kinds, original } = body.cells;
  const isMarked = (cell: number) =>
    cell > 0 && spans.some(([start, end]) => starts[cell] >= start && ends[cell] <= end);
  const markedRows = spans.map(([start]) => rowAt(sheet, start));
  const rows = [...new Set([...range(Math.min(FIRST_ROWS, body.height)), ...markedRows])];
  const isLone = (row: number, j: number) =>
    isMarked(body.at(row, j)) && !isMarked(body.at(row, j - 1));
  const isShown = (j: number) =>
    j < FIRST_COLUMNS || roles[j] !== 'measurement' || markedRows.some((row) => isLone(row, j));
  const isVoid = (j: number) => reasons[j] === 'empty' && !names?.[j];
  const used = range(roles.length).filter((j) => !isVoid(j));
  const columns = used.filter(isShown).slice(0, MOST_COLUMNS);
  const cellOf = (cell: number, j: number) => {
    const isGap = roles[j] === 'measurement' && kinds[cell] < WORD;
    const isZero = isGap && (chosen.emptyCells === 'zero' || reasons[j] === 'marks');
    return {
      text: isZero ? '0' : body.cells.text(cell).slice(0, LONGEST_CELL),
      missing: isGap && !isZero,
      marked: isMarked(cell),
    };
  };
  return {
    height: body.height,
    width: used.length,
    hasHeader: names !== undefined,
    isMatrix: sheet.isMatrix === true,
    columns: columns.map((index) => ({
      index,
      name: names?.[index]?.slice(0, LONGEST_CELL) ?? '',
      use: index === labelColumn ? 'label' : roles[index],
    })),
    rows: rows
      .sort((a, b) => a - b)
      .map((index) => ({ index, cells: columns.map((j) => cellOf(body.at(index, j), j)) })),
    spans: original ? spans : [],
  };
}
