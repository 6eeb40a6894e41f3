import { FarlinkError } from '../model/error.ts';
import type { Role } from '../model/reading.ts';
import type { Account, Guess, Sheet } from './account.ts';
import { Census } from './census.ts';
import { type Grid, range } from './grid.ts';
import { guessLabelColumn, guessRole, variety } from './guess/columns.ts';
import { guessHeader } from './guess/header.ts';
import { isNameLike } from './guess/names.ts';
import { endOfData } from './guess/summary.ts';
import { isUnits, skipRows } from './guess/titles.ts';
import { WHOLE } from './number.ts';
import { columnName, quoted } from './wording.ts';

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

function withoutUnits(body: Grid, account: Account): Grid {
  const units = body.top.findIndex((row) => !isUnits(body, row));
  return skipRows(body, range(units), account);
}

function withoutSummaries(body: Grid, account: Account): Grid {
  const end = endOfData(body);
  if (end === body.height) return body;
  const name = quoted(body.texts(end).find(Boolean) ?? '');
  const describe = (kept: boolean) => `The row ${name} is ${kept ? 'kept' : 'left out'}`;
  const guess = () => ({ value: false, reason: 'it is a summary' });
  return account.decide('totals', describe, guess) ? body : body.slice(0, end);
}

/** Settles the header, the labels and the use of each column. */
export function sheetOf(grid: Grid, account: Account): Sheet {
  const hasHeader = account.decide(
    'header',
    (value: boolean) => `The first row is ${value ? 'a header' : 'data'}`,
    () => guessHeader(grid),
  );
  const below = hasHeader ? withoutUnits(grid.slice(1), account) : grid;
  const body = withoutSummaries(below, account);
  if (body.height === 0) {
    throw new FarlinkError('no-data', 'There is a header but no rows of data. Add at least two.');
  }
  const census = new Census(body);
  const names = hasHeader ? namesOf(grid, body, census.width) : undefined;
  const columns = { body, names, census };
  const all = range(Math.max(census.width, names?.length ?? 0));

  const { columns: chosen = {}, labelColumn: chosenLabels } = account.given;
  if ([chosenLabels ?? 0, ...Object.keys(chosen)].some((j) => Number(j) >= all.length)) {
    const message = `The options name a column that is not there: the text has ${all.length}.`;
    throw new FarlinkError('bad-option', message);
  }
  const labelColumn = account.decide(
    'labelColumn',
    (j: number | null) =>
      j === null ? 'The rows have no labels' : `The labels are in ${columnName(names, j)}`,
    () =>
      guessLabelColumn(
        columns,
        all.filter((j) => !chosen[j]),
      ),
  );
  const guesses = all.map((j): Guess<Role> => {
    const implied = account.implied.columns?.[j];
    if (j === labelColumn) return { value: 'ignored' };
    if (chosen[j]) return { value: chosen[j], reason: 'as you chose' };
    const guess = implied ? { value: implied } : guessRole(columns, j);
    const { otherColumns = guess.value } = account.given;
    return otherColumns === guess.value ? guess : { value: otherColumns };
  });
  const roles = guesses.map(({ value }) => value);
  account.sheet = { ...columns, labelColumn, roles, reasons: guesses.map(({ reason }) => reason) };
  return account.sheet;
}
