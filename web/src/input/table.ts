import type { Observations } from '../model/dataset.ts';
import { FarlinkError, type Remedy } from '../model/error.ts';
import type { Role } from '../model/reading.ts';
import type { Account, Sheet } from './account.ts';
import { annotationsOf, headingOf } from './annotations.ts';
import { range } from './grid.ts';
import { countsRows, LEAST_VARIETY, TICKS, variety } from './guess/columns.ts';
import { guessEmptyCells } from './guess/empty.ts';
import { checkSize, MOST_CELLS } from './limits.ts';
import { WORD } from './number.ts';
import { checkRows } from './rows.ts';
import { valuesOf } from './values.ts';
import { AS_MISSING, columnName, counted, listed, quoted, rowName } from './wording.ts';

const USES: Record<Role, string> = {
  measurement: 'Measured',
  annotation: 'Kept as annotation',
  shown: 'Shown only',
  ignored: 'Left out',
};

/** Words the use of each column that is not simply a measurement. */
function noteRoles({ body, names, roles, reasons, labelColumn }: Sheet, account: Account): void {
  const groups = new Map<string, string[]>();
  roles.forEach((role, j) => {
    const counts = role === 'measurement' && j < 2 && !reasons[j] && countsRows(body, j);
    const reason = counts ? 'though it counts the rows' : reasons[j];
    const isVoid = reason === 'no values' && !names?.[j];
    if (j === labelColumn || isVoid || (role === 'measurement' && !reason)) return;
    const use = reason ? `${USES[role]} (${reason})` : USES[role];
    const group = groups.get(use) ?? [];
    groups.set(use, group);
    group.push(names?.[j] ? quoted(names[j]) : columnName(names, j));
  });
  for (const [use, columns] of groups) account.note(`${use}: ${listed(columns)}.`, 'columns');
}

function remediesFor({ labelColumn, names }: Sheet, row: number, column: number): Remedy[] {
  const remedies: Remedy[] = [
    AS_MISSING,
    { label: 'Use the column as an annotation', options: { columns: { [column]: 'annotation' } } },
  ];
  if (labelColumn === null)
    remedies.push({ label: 'Use the column as labels', options: { labelColumn: column } });
  if (row === 0 && !names)
    remedies.push({ label: 'Use the row as a header', options: { header: true } });
  return remedies;
}

function measure(sheet: Sheet, columns: number[], account: Account): Float64Array {
  const { body, names, census } = sheet;
  const d = columns.length;
  const numbers = valuesOf(body, census, columns, account);
  const values = new Float64Array(body.height * d);
  const areTicks = columns.map((j) => sheet.reasons[j] === TICKS);
  let missing = 0;
  for (let row = 0; row < body.height; row++) {
    for (let k = 0; k < d; k++) {
      const cell = body.at(row, columns[k]);
      const value = areTicks[k] ? Number(body.cells.kinds[cell] === WORD) : numbers.of(cell);
      values[row * d + k] = value;
      if (Number.isNaN(value)) missing++;
      if (value !== Infinity) continue;
      const message = `${rowName(sheet, row)}, ${columnName(names, columns[k])} holds ${numbers.fault(cell)}. Correct it, or write NA if it is missing.`;
      const remedies = remediesFor(sheet, row, columns[k]);
      throw body.cellError('bad-cell', cell, message, remedies, { rows: [row], column: k });
    }
  }
  if (missing === 0) return values;
  const { badCells } = account.given;
  if (badCells) account.note('Stray words are missing values.', 'badCells');
  const use = account.decide(
    'emptyCells',
    (value: 'missing' | 'zero') =>
      `${counted(missing, 'value')} ${value === 'zero' ? 'taken as 0' : 'missing'}`,
    () =>
      badCells ? { value: 'missing' as const } : guessEmptyCells(body, columns, values, missing),
  );
  return use === 'zero' ? values.map((value) => value || 0) : values;
}

/** Reads a sheet as rows of measurements. */
export function readTable(sheet: Sheet, account: Account): Observations {
  const { body, names, roles, labelColumn } = sheet;
  const all = range(roles.length);
  const columns = all.filter((j) => roles[j] === 'measurement');
  if (columns.length === 0 && !roles.includes('annotation')) {
    const message = 'There are no numbers to cluster. Paste a table or a distance matrix.';
    throw new FarlinkError('no-data', message);
  }
  checkRows(sheet, account.given.badCells !== undefined);
  checkSize(body.height * roles.length, MOST_CELLS, 'cells');
  noteRoles(sheet, account);
  // Labels that repeat, such as species, describe the rows as well as naming them.
  const areCategories = labelColumn !== null && variety(body, labelColumn) < LEAST_VARIETY;
  const isDescribed = (j: number) =>
    j === labelColumn ? areCategories : roles[j] === 'annotation' || roles[j] === 'shown';
  return {
    kind: 'observations',
    n: body.height,
    d: columns.length,
    values: measure(sheet, columns, account),
    labels: labelColumn === null ? undefined : body.column(labelColumn),
    columns: names && columns.map((j) => headingOf(sheet, j)),
    annotations: annotationsOf(sheet, all.filter(isDescribed)),
  };
}
