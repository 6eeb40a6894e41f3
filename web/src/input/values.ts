import { type Context, choose, type Stage } from './finding.ts';
import { guessDecimal } from './guess/mark.ts';
import { COMMA, COMMA_OR_GROUP, POINT, POINT_OR_GROUP, WORD } from './number.ts';
import { quantityIn } from './quantities.ts';
import type { Sheet } from './sheet.ts';
import { MARK_NAMES, quoted } from './wording.ts';

/** The number of a word for yes or no. */
export function truthOf(word: string): number | undefined {
  if (/^(?:true|t|yes|y|ja|oui|s[ií]|present)$/i.test(word)) return 1;
  return /^(?:false|f|no|n|nein|non|absent)$/i.test(word) ? 0 : undefined;
}

/** The numbers of some columns, under one decimal mark. */
export interface Values {
  /** A cell's number: NaN if it is missing, and infinite if it cannot be used. */
  of(cell: number): number;
  /** What is wrong with a cell that cannot be used, as the end of a sentence. */
  fault(cell: number): string;
}

export function* valuesOf(sheet: Sheet, columns: number[], context: Context): Stage<Values> {
  const { body, census, quantities } = sheet;
  const mark = yield* choose('decimal', context, () =>
    guessDecimal(body, census, columns, context.implied?.separator),
  );
  const { kinds, values } = body.cells;
  const foreign = mark === '.' ? COMMA : POINT;
  const grouped = mark === '.' ? COMMA_OR_GROUP : POINT_OR_GROUP;
  const unusable = context.given.badCells ? Number.NaN : Infinity;
  // Among numbers, "n" or "T" is a slip. In a column of words, it is an answer.
  const hasAnswers = columns.some((j) => census.numbers(j) === 0 && census.words(j) > 1);
  const ofWord = (word: string) =>
    (hasAnswers || /^(?:true|false)$/i.test(word) ? truthOf(word) : undefined) ?? unusable;
  return {
    of(cell) {
      const kind = kinds[cell];
      const value = values[cell];
      if (kind === WORD) return ofWord(body.cells.text(cell));
      if (kind === foreign || Math.abs(value) === Infinity) return unusable;
      return kind === grouped ? Math.round(1000 * value) : value;
    },
    fault(cell) {
      const text = quoted(body.cells.text(cell));
      if (kinds[cell] === foreign) return `${text}, but the decimal mark is a ${MARK_NAMES[mark]}`;
      if (quantities.size > 0 && quantityIn(body.cells.text(cell)))
        return `${text}, in another unit than the rest`;
      return `${text}, which is not a ${kinds[cell] === WORD ? '' : 'finite '}number`;
    },
  };
}
