import type { DecimalMark } from '../model/reading.ts';
import type { Account } from './account.ts';
import type { Census } from './census.ts';
import type { Grid } from './grid.ts';
import { guessDecimal, MARK_NAMES } from './guess/mark.ts';
import { COMMA, COMMA_OR_GROUP, POINT, POINT_OR_GROUP, WORD } from './number.ts';
import { quoted } from './wording.ts';

const TRUTHS = new Map([
  ['true', 1],
  ['false', 0],
]);

/** The numbers of some columns, under one decimal mark. */
export interface Values {
  /** A cell's number: NaN if it is missing, and infinite if it cannot be used. */
  of(cell: number): number;
  /** What is wrong with a cell that cannot be used, as the end of a sentence. */
  fault(cell: number): string;
}

export function valuesOf(body: Grid, census: Census, columns: number[], account: Account): Values {
  const mark = account.decide(
    'decimal',
    (value: DecimalMark) => `The decimal mark is a ${MARK_NAMES[value]}`,
    () => guessDecimal(body, census, columns, account.chosen.separator),
  );
  const { kinds, values } = body.cells;
  const foreign = mark === '.' ? COMMA : POINT;
  const grouped = mark === '.' ? COMMA_OR_GROUP : POINT_OR_GROUP;
  const unusable = account.given.badCells ? Number.NaN : Infinity;
  return {
    of(cell) {
      const kind = kinds[cell];
      const value = values[cell];
      if (kind === WORD) return TRUTHS.get(body.cells.text(cell).toLowerCase()) ?? unusable;
      if (kind === foreign || Math.abs(value) === Infinity) return unusable;
      return kind === grouped ? Math.round(1000 * value) : value;
    },
    fault(cell) {
      const text = quoted(body.cells.text(cell));
      if (kinds[cell] === foreign) return `${text}, but the decimal mark is a ${MARK_NAMES[mark]}`;
      return `${text}, which is not a ${kinds[cell] === WORD ? '' : 'finite '}number`;
    },
  };
}
