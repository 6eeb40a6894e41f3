import { FarlinkError } from '../model/error.ts';
import type { Role } from '../model/reading.ts';
import type { Account, Sheet } from './account.ts';
import { Census } from './census.ts';
import { type Grid, range } from './grid.ts';
import { guessLabelColumn, guessRole, variety } from './guess/columns.ts';
import { guessHeader } from './guess/header.ts';
import { TOP_ROWS } from './guess/margins.ts';
import { isNameLike } from './guess/names.ts';
import { isSummary } from './guess/summary.ts';
import { WHOLE } from './number.ts';
import { columnName, listed, quoted } from './wording.ts';

/** R writes no heading over its row names, so its header is one cell short. */
function lacksCorner(header: Grid, body: Grid): boolean {
  const width = header.extent(0);
  const top = range(Math.min(TOP_ROWS, body.height));
  const longer = top.filter((row) => body.widths[row] === header.widths[0] + 1);
  const isTriangle =
    [0, body.height - 1].some((row) => body.extent(row) === width + 1) &&
    header.texts(0).some((name) => name === body.text(0, 0) || name === body.text(1, 0));
  if (isTriangle) return header.text(0, 0) !== '';
  if (2 * longer.length <= top.length || !longer.some((row) => body.extent(row) > width))
    return false;
  if (header.cells.isQuoted(header.at(0, 0))) return true;
  const areNames =
    top.some((row) => body.kind(row, 0) < WHOLE) ||
    (top.every((row) => body.kind(row, 0) === WHOLE) && variety(body, 0) === 1);
  // Under "name", a column of numbers shows that the rows were cut in too many places.
  return (
    areNames &&
    header.text(0, 0) !== '' &&
    !(isNameLike(header.text(0, 0)) && body.kind(0, 0) < WHOLE && body.kind(0, 1) >= WHOLE)
  );
}

/** The header's names. Blank ones at its end count only where most rows have a value under them. */
function namesOf(header: Grid, body: Grid, width: number): string[] {
  const top = range(Math.min(TOP_ROWS, body.height));
  const used = 2 * top.filter((row) => body.extent(row) === width).length > top.length;
  const names = header.texts(0).slice(0, Math.max(header.extent(0), used ? width : 0));
  return lacksCorner(header, body) ? ['', ...names] : names;
}

function withoutSummaries(body: Grid, account: Account): Grid {
  let end = body.height;
  while (end > 2 && end > body.height - 4 && isSummary(body, end - 1)) end--;
  if (end === body.height) return body;
  const name = quoted(body.texts(end).find(Boolean) ?? '');
  const describe = (kept: boolean) => `The row ${name} is ${kept ? 'kept' : 'left out'}`;
  const guess = () => ({ value: false, reason: 'it sums up the others' });
  return account.decide('totals', describe, guess) ? body : body.slice(0, end);
}

/** Words the uses of columns other than as measurements. */
export function noteRoles({ names, roles, reasons, labelColumn }: Sheet, account: Account): void {
  const groups = new Map<string, string[]>();
  roles.forEach((role, j) => {
    const isVoid = reasons[j] === 'no values' && !names?.[j];
    if (j === labelColumn || isVoid || (role === 'measurement' && !reasons[j])) return;
    const use = { measurement: 'Measured', annotation: 'Kept as annotation', ignored: 'Left out' };
    const key = `${use[role]}${reasons[j] ? ` (${reasons[j]})` : ''}`;
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)?.push(columnName(names, j));
  });
  for (const [use, columns] of groups) account.note(`${use}: ${listed(columns)}.`, 'columns');
}

/** Settles the header, the labels and the use of each column. */
export function sheetOf(grid: Grid, account: Account): Sheet {
  const hasHeader = account.decide(
    'header',
    (value: boolean) => `The first row is ${value ? 'a header' : 'data'}`,
    () => guessHeader(grid),
  );
  const body = withoutSummaries(grid.slice(hasHeader ? 1 : 0), account);
  if (body.height === 0) {
    throw new FarlinkError('no-data', 'There is a header but no rows of data. Add at least two.');
  }
  const census = new Census(body);
  const names = hasHeader ? namesOf(grid, body, census.width) : undefined;
  const columns = { body, names, census };
  const width = Math.max(census.width, names?.length ?? 0);

  const { given, implied } = account;
  const mentioned = [given.labelColumn ?? 0, ...Object.keys(given.columns ?? {}).map(Number)];
  if (mentioned.some((j) => j >= width)) {
    const message = `The options name a column that is not there: the text has ${width}.`;
    throw new FarlinkError('bad-option', message);
  }
  const labelColumn = account.decide(
    'labelColumn',
    (j: number | null) =>
      j === null ? 'The rows have no labels' : `The labels are in ${columnName(names, j)}`,
    () => guessLabelColumn(columns, (j) => given.columns?.[j] === undefined),
  );
  const guesses = range(width).map((j): { value: Role; reason?: string } => {
    if (j === labelColumn) return { value: 'ignored' };
    if (given.columns?.[j]) return { value: given.columns[j], reason: 'as you chose' };
    return implied.columns?.[j] ? { value: implied.columns[j] } : guessRole(columns, j);
  });
  const roles = guesses.map(({ value }) => value);
  const sheet = { ...columns, labelColumn, roles, reasons: guesses.map(({ reason }) => reason) };
  account.sheet = sheet;
  return sheet;
}
