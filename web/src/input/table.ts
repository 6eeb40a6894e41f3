import type { Observations } from '../model/dataset.ts';
import { FarlinkError, type Remedy } from '../model/error.ts';
import { headedPlaceColumns } from '../model/places.ts';
import type { Role } from '../model/reading.ts';
import { allelesOf } from './alleles.ts';
import { annotationsOf, columnAnnotationsOf, headingOf } from './annotations.ts';
import { type Context, choose, type Stage } from './finding.ts';
import { range } from './grid.ts';
import { resemblesAlleles } from './guess/alleles.ts';
import { LEAST_VARIETY, variety } from './guess/columns.ts';
import { guessEmptyCells } from './guess/empty.ts';
import { guessPivot } from './guess/records.ts';
import { share, spread } from './guess/series.ts';
import { isSize, suspicionsOf } from './guess/suspects.ts';
import { checkSize, MOST_CELLS } from './limits.ts';
import { WORD } from './number.ts';
import { gather } from './records.ts';
import { checkRows } from './rows.ts';
import type { Sheet } from './sheet.ts';
import { truthOf, type Values, valuesOf } from './values.ts';
import { AS_MISSING, columnName, rowName } from './wording.ts';

function remediesFor({ labelColumn, names }: Sheet, row: number, column: number): Remedy[] {
  const remedies: Remedy[] = [
    AS_MISSING,
    { label: 'Use the column as an annotation', options: { columns: { [column]: 'annotation' } } },
  ];
  if (labelColumn === null)
    remedies.push({ label: 'Use the column as labels', options: { labelColumn: column } });
  if (row === 0) {
    remedies.push(
      names
        ? { label: 'The row describes the columns', options: { annotationRows: [0] } }
        : { label: 'Use the row as a header', options: { header: true } },
    );
  }
  return remedies;
}

/** The values of some columns, with `empty` where there is none. */
function measure(sheet: Sheet, columns: number[], numbers: Values, empty: number) {
  const { body, names } = sheet;
  const { cells } = body;
  const d = columns.length;
  const values = new (sheet.alleles ? Float32Array : Float64Array)(body.height * d);
  const areMarks = columns.map((j) => sheet.reasons[j] === 'marks');
  const markOf = (cell: number) =>
    cells.kinds[cell] < WORD ? 0 : (truthOf(cells.text(cell)) ?? Number(cells.values[cell] !== 0));
  for (let row = 0; row < body.height; row++) {
    for (let k = 0; k < d; k++) {
      const cell = body.at(row, columns[k]);
      // Zeros that are never written take no memory.
      if (cell === 0 && empty === 0) continue;
      const value = areMarks[k] ? markOf(cell) : numbers.of(cell);
      values[row * d + k] = Number.isNaN(value) ? empty : value;
      if (value !== Infinity) continue;
      const message = `${rowName(sheet, row)}, ${columnName(names, columns[k])} holds ${numbers.fault(cell)}. Correct it, or write NA if it is missing.`;
      const remedies = remediesFor(sheet, row, columns[k]);
      throw body.cellError('bad-cell', cell, message, remedies, { rows: [row], column: k });
    }
  }
  return values;
}

function* valuesIn(
  sheet: Sheet,
  columns: number[],
  context: Context,
  areRecords: boolean,
): Stage<Observations['values']> {
  const { body, census, reasons } = sheet;
  const { badCells } = context.given;
  if (badCells) yield { option: 'badCells', value: badCells };
  if (sheet.alleles)
    return measure(sheet, columns, allelesOf(sheet, badCells ? Number.NaN : Infinity), Number.NaN);
  const numbers = yield* valuesOf(sheet, columns, context);
  const gapsIn = (j: number) =>
    reasons[j] === 'marks' ? 0 : body.height - (badCells ? census.numbers(j) : census.filled(j));
  const count = columns.reduce((sum, j) => sum + gapsIn(j), 0);
  const guess = () =>
    badCells ? { value: 'missing' as const } : guessEmptyCells(sheet, columns, count);
  // Among records, the choice is about the cells that have none.
  const use =
    count > 0 && !areRecords && (yield* choose('emptyCells', context, guess, () => ({ count })));
  return measure(sheet, columns, numbers, use === 'zero' ? 0 : Number.NaN);
}

/** Whether the only measurements are a latitude and a longitude, and are mostly in degrees. */
function arePlaces({ n, d, values, columns }: Observations): boolean {
  const { latitude = -1, longitude = -1 } = (d === 2 && headedPlaceColumns(columns)) || {};
  const isOff = (row: number) =>
    Math.abs(values[2 * row + latitude]) > 90 || Math.abs(values[2 * row + longitude]) > 360;
  const rows = spread(n, 100);
  const longitudes = rows.map((row) => values[2 * row + longitude]);
  return (
    latitude >= 0 && share(rows, isOff) < 0.5 && !isSize(columns?.[longitude] ?? '', longitudes)
  );
}

/** In long records, the first key gives the labels, and neither is measured. */
function withKeys(sheet: Sheet, [rows, columns]: [number, number]): Sheet {
  const roles = sheet.roles.map(
    (role, j): Role => (j === rows || j === columns ? 'ignored' : role),
  );
  const reasons = sheet.reasons.with(columns, 'headings');
  return { ...sheet, labelColumn: rows, roles, reasons };
}

/** Reads a sheet as rows of measurements. */
export function* readTable(plain: Sheet, context: Context): Stage<Observations> {
  const { given, implied } = context;
  const pivot = yield* choose('pivot', context, () =>
    plain.alleles ? { value: null } : guessPivot(plain),
  );
  const sheet = pivot ? withKeys(plain, pivot) : plain;
  yield { sheet };
  const { body, names, roles, labelColumn, alleles } = sheet;
  const all = range(roles.length);
  const columns = all.filter((j) => roles[j] === 'measurement');
  if (columns.length === 0 && !roles.includes('annotation') && !pivot) {
    const message = 'There are no numbers to cluster. Paste a table or a distance matrix.';
    throw new FarlinkError('no-data', message);
  }
  checkRows(sheet, given.badCells !== undefined);
  checkSize(body.height * roles.length, MOST_CELLS, 'cells');
  // Labels that repeat, such as species, describe the rows as well as naming them.
  const areCategories =
    !pivot && labelColumn !== null && variety(body, labelColumn) < LEAST_VARIETY;
  const isDescribed = (j: number) =>
    j === labelColumn ? areCategories : roles[j] === 'annotation' || roles[j] === 'shown';
  const columnAnnotations = columnAnnotationsOf(sheet, columns, context.spans);
  const rows: Observations = {
    kind: 'observations',
    n: body.height,
    d: columns.length,
    values: yield* valuesIn(sheet, columns, context, pivot !== null),
    labels: labelColumn === null || pivot ? undefined : body.column(labelColumn),
    columns: names && columns.map((j) => headingOf(sheet, j)),
    annotations: annotationsOf(sheet, all.filter(isDescribed)),
    ...(columnAnnotations.length > 0 && { columnAnnotations }),
  };
  const table = pivot ? yield* gather(rows, sheet, pivot, context) : rows;
  const mayBeAlleles =
    !given.kind && !implied?.kind && !alleles && !pivot && resemblesAlleles(table, names);
  yield* choose(
    'kind',
    context,
    () =>
      alleles ?? {
        value: 'observations',
        reason: 'noMatrix',
        rivals: mayBeAlleles ? ['alleles'] : [],
      },
  );
  if (alleles) return { ...table, holds: 'alleles' };
  const isSettled = (j: number) =>
    Boolean(given.otherColumns ?? given.columns?.[j] ?? implied?.kind);
  if (!pivot && !mayBeAlleles) yield* suspicionsOf(sheet, isSettled);
  if (given.transpose || !arePlaces(table)) return table;
  yield { fact: 'places' };
  return { ...table, holds: 'places' };
}
