import type { Annotation, Observations } from '../model/dataset.ts';
import { FarlinkError, type Remedy } from '../model/error.ts';
import type { Account, Sheet } from './account.ts';
import { range } from './grid.ts';
import { countsRows, variety } from './guess/columns.ts';
import { TOP_ROWS } from './guess/margins.ts';
import { isNameLike } from './guess/names.ts';
import { checkSize, MOST_CELLS } from './limits.ts';
import { noteRoles } from './sheet.ts';
import { valuesOf } from './values.ts';
import { columnName, counted, rowName } from './wording.ts';

const NO_CATEGORY = /^(?:NA|<NA>|#?N\/A|NaN|null)$/;

/** The header's width or, without one, the commonest among the first rows. */
function expectedWidth({ body, names, census }: Sheet): number {
  if (names) return names.length;
  const widths = body.widths.slice(0, TOP_ROWS).map((width) => Math.min(width, census.width));
  const frequency = (width: number) => widths.filter((other) => other === width).length;
  return widths.reduce((a, b) => (frequency(b) > frequency(a) ? b : a));
}

function checkRows(sheet: Sheet, account: Account): void {
  const { body, names } = sheet;
  const width = expectedWidth(sheet);
  for (let row = 0; row < body.height; row++) {
    const own = body.widths[row];
    if (own === width) continue;
    const isShort = own < width;
    if (isShort ? account.given.badCells : body.extent(row) <= width) continue;
    const found = `${rowName(sheet, row)} has ${counted(isShort ? own : body.extent(row), 'cell')}, but ${names ? 'the header has' : 'the others have'} ${width}`;
    const advice = isShort
      ? 'Add what it lacks, or NA for a missing value.'
      : 'Look for a stray separator, or put a name that holds one in quotes.';
    const remedies: Remedy[] = [
      { label: 'Treat absent cells as missing', options: { badCells: 'missing' } },
    ];
    throw body.rowError(row, `${found}. ${advice}`, isShort ? remedies : []);
  }
}

/** The columns of text, and the labels too where they are categories, such as species. */
export function annotationsOf(sheet: Sheet, columns: number[]): Annotation[] | undefined {
  const annotations = columns.map((j) => ({
    name: sheet.names?.[j] || `Column ${j + 1}`,
    values: sheet.body.column(j).map((value) => (NO_CATEGORY.test(value) ? '' : value)),
  }));
  return annotations.length > 0 ? annotations : undefined;
}

function labelsAreCategories({ body, names, labelColumn }: Sheet): boolean {
  if (labelColumn === null || isNameLike(names?.[labelColumn]?.replace(/^species$/i, '') ?? ''))
    return false;
  return variety(body, labelColumn) <= 0.75;
}

function measure(sheet: Sheet, columns: number[], account: Account): Float64Array {
  const { body, names, census } = sheet;
  const d = columns.length;
  const numbers = valuesOf(body, census, columns, account);
  const values = new Float64Array(body.height * d);
  let missing = 0;
  for (let row = 0; row < body.height; row++) {
    for (let k = 0; k < d; k++) {
      const cell = body.at(row, columns[k]);
      const value = numbers.of(cell);
      values[row * d + k] = value;
      if (Number.isNaN(value)) missing++;
      if (value !== Infinity) continue;
      const j = columns[k];
      const remedies: Remedy[] = [
        { label: 'Treat such cells as missing', options: { badCells: 'missing' } },
        { label: 'Use the column as an annotation', options: { columns: { [j]: 'annotation' } } },
      ];
      if (sheet.labelColumn === null)
        remedies.push({ label: 'Use the column as labels', options: { labelColumn: j } });
      if (row === 0 && !names)
        remedies.push({ label: 'Use the row as a header', options: { header: true } });
      const message = `${rowName(sheet, row)}, ${columnName(names, j)} holds ${numbers.fault(cell)}. Correct it, or write NA if it is missing.`;
      throw body.cellError('bad-cell', cell, message, remedies, { rows: [row], column: k });
    }
  }
  if (missing > 0) account.note(`${counted(missing, 'value')} missing.`, 'badCells');
  return values;
}

/** Reads a sheet as rows of measurements. */
export function readTable(sheet: Sheet, account: Account): Observations {
  const { body, names, roles, labelColumn } = sheet;
  checkRows(sheet, account);
  checkSize(body.height * roles.length, MOST_CELLS, 'cells');
  const all = range(roles.length);
  const columns = all.filter((j) => roles[j] === 'measurement');
  const isCategory = labelsAreCategories(sheet);
  const described = all.filter(
    (j) => roles[j] === 'annotation' || (j === labelColumn && isCategory),
  );
  if (columns.length === 0 && !roles.includes('annotation')) {
    const message = 'There are no numbers to cluster. Paste a table or a distance matrix.';
    throw new FarlinkError('no-data', message);
  }
  noteRoles(sheet, account);
  const counter = columns.slice(0, 2).find((j) => countsRows(body, j));
  if (counter !== undefined && !account.given.columns?.[counter]) {
    const name = columnName(names, counter);
    account.note(
      `The numbers of ${name} count the rows, but are used as a measurement.`,
      'columns',
    );
  }
  return {
    kind: 'observations',
    n: body.height,
    d: columns.length,
    values: measure(sheet, columns, account),
    labels: labelColumn === null ? undefined : body.column(labelColumn),
    columns: names && columns.map((j) => names[j] || `Column ${j + 1}`),
    annotations: annotationsOf(sheet, described),
  };
}
