import { FarlinkError } from '../model/error.ts';
import type { Role } from '../model/reading.ts';
import { isLocus } from './alleles.ts';
import { type Context, choose, type Guess, type Stage } from './finding.ts';
import { type Grid, range } from './grid.ts';
import { guessLabelColumn, guessRole, isText, LEAST_VARIETY, variety } from './guess/columns.ts';
import { guessPresence } from './guess/presence.ts';
import { type Columns, columnsOf } from './items.ts';
import type { Reason } from './sentences.ts';

/** The rows of data in a text, and the use of each of their columns. */
export interface Sheet extends Columns {
  labelColumn: number | null;
  roles: Role[];
  reasons: (Reason | undefined)[];
  /** Whether its cells are those of a matrix, once that is known. */
  isMatrix?: boolean;
}

/** Settles the header, the items, the labels and the use of each column. */
export function* sheetOf(grid: Grid, context: Context): Stage<Sheet> {
  const columns = yield* columnsOf(grid, context);
  const { body, names, census, alleles } = columns;
  const all = range(Math.max(census.width, names?.length ?? 0));
  const { columns: chosen = {}, labelColumn: chosenLabels, otherColumns, pivot } = context.given;
  if ([chosenLabels ?? 0, ...Object.keys(chosen), ...(pivot ?? [])].some((j) => !(j in all))) {
    const message = `The options name a column that is not there: the text has ${all.length}.`;
    throw new FarlinkError('bad-option', message);
  }
  const isAllele = (j: number) => alleles && j > census.first && isLocus(columns, j);
  const labelColumn = yield* choose('labelColumn', context, () => {
    const guess = guessLabelColumn(
      columns,
      all.filter((j) => !chosen[j] && !isAllele(j)),
    );
    const opensProfiles = alleles && guess.value === null && names && !chosen[census.first];
    return opensProfiles && variety(body, census.first) === 1 ? { value: census.first } : guess;
  });
  const hasNames =
    labelColumn !== null &&
    isText(columns, labelColumn) &&
    variety(body, labelColumn) >= LEAST_VARIETY;
  const { marked, ...presences } = guessPresence(
    columns,
    all.filter((j) => j !== labelColumn && !alleles),
  );
  const presence = yield* choose('presence', context, () => presences);
  const marks = new Set(presence ? marked : []);

  const guessed = (j: number): Guess<Role> => {
    const implied = context.implied?.columns?.[j];
    if (implied) return { value: implied };
    if (marks.has(j) || isAllele(j)) return { value: 'measurement' };
    const guess = guessRole(columns, j, hasNames);
    if (guess.value !== 'measurement') return guess;
    if (alleles) return isLocus(columns, j) ? { value: 'measurement' } : { value: 'shown' };
    return marks.size > 0 && guess.reason !== 'truths'
      ? { value: 'ignored', reason: 'besideMarks' }
      : guess;
  };
  const uses = all.map((j): Guess<Role> => {
    if (j === labelColumn) return { value: 'ignored' };
    const guess = guessed(j);
    const value = chosen[j] ?? otherColumns ?? guess.value;
    if (value === 'measurement' && presence && census.words(j) > census.numbers(j))
      return { value, reason: 'marks' };
    const isKept = value === guess.value && (!chosen[j] || guess.reason === 'empty');
    return isKept ? guess : { value, reason: chosen[j] && 'chosen' };
  });
  const [roles, reasons] = [uses.map(({ value }) => value), uses.map(({ reason }) => reason)];
  const sheet = { ...columns, labelColumn, roles, reasons };
  yield { sheet };
  return sheet;
}
