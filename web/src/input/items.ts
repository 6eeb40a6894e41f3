import { FarlinkError } from '../model/error.ts';
import { Census } from './census.ts';
import { type Context, choose, type Guess, type Stage } from './finding.ts';
import { type Grid, range } from './grid.ts';
import { alleleCode } from './guess/alleles.ts';
import { variety } from './guess/columns.ts';
import { guessAnnotationRows, isUnits } from './guess/described.ts';
import { guessHeader } from './guess/header.ts';
import { isNameLike } from './guess/names.ts';
import { guessTotals } from './guess/summary.ts';
import { WHOLE } from './number.ts';
import { scanQuantities } from './quantities.ts';

/** The rows of a text, sorted into items and others. */
export interface Columns {
  /** The rows that are items. */
  body: Grid;
  /** The rows that describe the columns, and all rows under the header. */
  described: Grid;
  whole: Grid;
  /** The header, with a name for each column of the body that has one. */
  names?: string[];
  census: Census;
  /** The columns whose numbers have units or errors after them. */
  quantities: Set<number>;
  /** Present if the numbers are alleles. */
  alleles?: Guess<'alleles'>;
}

const most = (rows: number[], holds: (row: number) => boolean): boolean =>
  2 * rows.filter(holds).length > rows.length;

/** R writes no heading over its row names, so its header is one cell short. */
function lacksCorner(header: Grid, body: Grid): boolean {
  const names = header.texts(0);
  const isLonger = (row: number) => body.extent(row) === header.extent(0) + 1;
  if (names[0] === '') return false;
  const isMatrix = [0, 1].some((row) => row < body.height && names.includes(body.text(row, 0)));
  if (isMatrix && (isLonger(0) || isLonger(body.height - 1))) return true;
  const { top } = body;
  if (!most(top, (row) => body.widths[row] === names.length + 1) || !top.some(isLonger))
    return false;
  if (header.cells.isQuoted(header.at(0, 0))) return true;
  // Labels under "name" with a cell too many after them were cut at a decimal comma.
  if (top.some((row) => body.kind(row, 0) < WHOLE))
    return !isNameLike(names[0]) || body.kind(0, 1) < WHOLE;
  return top.every((row) => body.kind(row, 0) === WHOLE) && variety(body, 0) === 1;
}

/** The header's names. Blank ones at its end count only where most rows have a value under them. */
function namesOf(header: Grid, body: Grid, width: number): string[] {
  const isUsed = most(body.top, (row) => body.extent(row) === width);
  const names = header.texts(0).slice(0, Math.max(header.extent(0), isUsed ? width : 0));
  return lacksCorner(header, body) ? ['', ...names] : names;
}

/** The rows whose numbers are, or are not, among some. */
function rowsOf(grid: Grid, rows: number[], among: boolean): Grid {
  if (rows.length === 0) return among ? grid.slice(0, 0) : grid;
  const set = new Set(rows);
  return grid.filter((row) => set.has(row) === among);
}

/** Settles the header, and which of the rows under it are items. */
export function* columnsOf(grid: Grid, context: Context): Stage<Columns> {
  const { kind } = context.given;
  const quantities = kind === 'alleles' ? new Set<number>() : scanQuantities(grid);
  const hasHeader = yield* choose('header', context, () => guessHeader(grid));
  const whole = hasHeader ? grid.slice(1) : grid;
  const declared = context.implied?.annotationRows;
  const units = hasHeader && !declared ? whole.top.findIndex((row) => !isUnits(whole, row)) : 0;
  if (units > 0)
    yield { fact: 'above', names: range(units).map((i) => whole.texts(i).join(' ').trim()) };
  const below = whole.slice(Math.max(0, units));
  let census = new Census(below);
  const quote = kind || context.implied?.kind ? undefined : alleleCode(below, census);
  const alleles =
    kind === 'alleles' || quote
      ? ({ value: 'alleles', reason: 'codes', quote } as const)
      : undefined;

  const namesIn = (part: Grid, rows: number[]) => ({
    names: rows.map((row) => part.name(row)),
    count: rows.length,
  });
  const describing = yield* choose(
    'annotationRows',
    context,
    () => (hasHeader && !alleles ? guessAnnotationRows(below) : { value: [] }),
    (rows) => namesIn(below, rows),
  );
  if (describing.some((row) => row >= below.height)) {
    throw new FarlinkError(
      'bad-option',
      `annotationRows names a row that is not among the ${below.height}.`,
    );
  }
  const items = rowsOf(below, describing, false);
  if (items !== below) census = new Census(items);
  const totals = alleles ? { value: true, rows: [] } : guessTotals(items, census);
  const keep = yield* choose(
    'totals',
    context,
    () => totals,
    () => namesIn(items, totals.rows),
  );
  const body = keep ? items : rowsOf(items, totals.rows, false);
  if (body.height === 0) {
    throw new FarlinkError('no-data', 'There is a header but no rows of data. Add at least two.');
  }
  if (body !== items) census = new Census(body);
  const names = hasHeader ? namesOf(grid, body, census.width) : undefined;
  return {
    body,
    described: rowsOf(below, describing, true),
    whole,
    names,
    census,
    quantities,
    alleles,
  };
}
