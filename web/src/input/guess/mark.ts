import type { DecimalMark, Separator } from '../../model/reading.ts';
import type { Census } from '../census.ts';
import type { Guess } from '../finding.ts';
import type { Grid } from '../grid.ts';
import { COMMA, COMMA_OR_GROUP, POINT, POINT_OR_GROUP } from '../number.ts';
import { quoted } from '../wording.ts';

/** This many numbers with three decimals, and no others, are the output of a program. */
const FEWEST_UNIFORM = 6;

/** The first cell of some columns that matches, or the blank cell 0. */
export function findCell(
  body: Grid,
  columns: number[],
  matches: (cell: number) => boolean,
): number {
  for (let row = 0; row < body.height; row++) {
    for (const column of columns) {
      if (column >= body.widths[row]) break;
      const cell = body.at(row, column);
      if (cell && matches(cell)) return cell;
    }
  }
  return 0;
}

/** Settles the decimal mark from all the numbers in some columns, or asks for it. */
export function guessDecimal(
  body: Grid,
  census: Census,
  columns: number[],
  separator?: Separator,
): Guess<DecimalMark> {
  const { kinds, values } = body.cells;
  const total = (kind: number) => columns.reduce((sum, j) => sum + census.count(j, kind), 0);
  const example = (kind: number) => findCell(body, columns, (cell) => kinds[cell] === kind);
  const [points, commas, groupPoints, groupCommas] = [
    POINT,
    COMMA,
    POINT_OR_GROUP,
    COMMA_OR_GROUP,
  ].map(total);
  if (points + commas > 0) {
    const quote = body.cells.text(example(commas > points ? COMMA : POINT));
    return { value: commas > points ? ',' : '.', reason: 'example', quote };
  }
  if (groupCommas > 0 && groupPoints === 0 && separator === ';') {
    return { value: ',', reason: 'semicolons' };
  }
  if (groupCommas === 0) {
    if (groupPoints === 0 || (separator !== '\t' && separator !== ';')) return { value: '.' };
    const isOther = (cell: number) =>
      kinds[cell] !== POINT_OR_GROUP && Math.abs(values[cell]) > 1 && values[cell] !== 100;
    if (groupPoints >= FEWEST_UNIFORM && !findCell(body, columns, isOther)) {
      return { value: '.', reason: 'threeDecimals' };
    }
  }
  const cell = example(groupCommas > 0 ? COMMA_OR_GROUP : POINT_OR_GROUP);
  const text = body.cells.text(cell);
  const [own, other] = groupCommas > 0 ? ([',', '.'] as const) : (['.', ','] as const);
  const [small, large] = [values[cell], Math.round(1000 * values[cell])];
  const message = `${quoted(text)} could be ${large} or ${small}, and no other number shows which. Choose the decimal mark.`;
  throw body.cellError('ambiguous', cell, message, [
    { label: `${text} is ${large}`, options: { decimal: other } },
    { label: `${text} is ${small}`, options: { decimal: own } },
  ]);
}
