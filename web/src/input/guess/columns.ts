import type { Role } from '../../model/reading.ts';
import type { Guess, Sheet } from '../account.ts';
import { type Grid, range } from '../grid.ts';
import { WHOLE } from '../number.ts';
import { isIdLike, isNameLike } from './names.ts';

/** Whether values repeat is judged from this many rows. */
const SAMPLE_ROWS = 2000;
/** Labels are looked for among this many columns of text. */
const MOST_CANDIDATES = 50;

/** A sheet before the use of its columns is settled. */
type Columns = Pick<Sheet, 'body' | 'names' | 'census'>;

/** The share of a column's values that are different. */
export function variety(body: Grid, column: number): number {
  const sample = body.column(column, SAMPLE_ROWS);
  return new Set(sample).size / sample.length;
}

/** A few decimals among words are measurements with notes, such as "<0.1", not categories. */
function isText({ census }: Columns, column: number): boolean {
  const decimals = census.numbers(column) - census.count(column, WHOLE);
  return census.words(column) > Math.max(census.numbers(column), 3 * decimals);
}

const isFirst = ({ census }: Columns, column: number): boolean =>
  column < MOST_CANDIDATES && range(column).every((j) => census.numbers(j) + census.words(j) === 0);

/** Numbers that name rows: under a heading such as "ID", or distinct under a blank one. */
function isIdentifier(columns: Columns, column: number): boolean {
  const { body, names, census } = columns;
  if (!names || census.numbers(column) === 0) return false;
  const name = names[column] ?? '';
  if (
    isIdLike(name) &&
    (census.count(column, WHOLE) === census.numbers(column) || /id/i.test(name))
  )
    return true;
  if (name === '' ? !isFirst(columns, column) : !isNameLike(name)) return false;
  if (census.words(column) > 0) return true;
  return census.count(column, WHOLE) === body.height && variety(body, column) === 1;
}

function isRepeatedByHeader({ body, names }: Columns): boolean {
  if (!names || names.length - 1 !== body.height) return false;
  const heads = new Set(names.slice(1));
  return heads.size > 1 && body.column(0).every((label) => heads.has(label));
}

/** The column that names the rows, if any does. */
export function guessLabelColumn(
  columns: Columns,
  isFree: (column: number) => boolean,
): Guess<number | null> {
  const { body, names, census } = columns;
  if (isRepeatedByHeader(columns)) return { value: 0, reason: 'the header has the same names' };
  const all = range(census.width).filter(isFree);
  const texts = all
    .filter(
      (j) =>
        isText(columns, j) ||
        (j === 0 && census.words(0) > 0 && census.words(0) >= census.numbers(0)),
    )
    .slice(0, MOST_CANDIDATES);
  const isNamed = (j: number) =>
    names !== undefined && (names[j] === '' || isNameLike(names[j] ?? ''));
  const named = texts.find((j) => (isNamed(j) || isFirst(columns, j)) && variety(body, j) > 0.75);
  if (named !== undefined) return { value: named, reason: 'it holds names' };
  const distinct = texts.find((j) => variety(body, j) === 1);
  if (distinct !== undefined) return { value: distinct, reason: 'it holds distinct names' };
  const identifier = all.find((j) => isIdentifier(columns, j) && variety(body, j) === 1);
  if (identifier !== undefined) return { value: identifier, reason: 'it holds identifiers' };
  if (texts.length > 0) return { value: texts.find(isNamed) ?? texts[0], reason: 'it holds text' };
  return { value: null, reason: 'no column holds names or identifiers' };
}

/** The use of a column that is not the labels. */
export function guessRole(columns: Columns, column: number): Guess<Role> {
  const { body, census } = columns;
  if (census.numbers(column) + census.words(column) === 0) {
    return { value: 'ignored', reason: 'no values' };
  }
  if (isText(columns, column)) return { value: 'annotation', reason: 'text' };
  if (!isIdentifier(columns, column)) return { value: 'measurement' };
  return { value: variety(body, column) === 1 ? 'ignored' : 'annotation', reason: 'identifiers' };
}

/** Whether a column counts the rows, from 0 or from 1. */
export function countsRows(body: Grid, column: number): boolean {
  const value = (row: number) => body.cells.values[body.at(row, column)];
  const first = value(0);
  if (body.height < 3 || (first !== 0 && first !== 1)) return false;
  return range(Math.min(body.height, SAMPLE_ROWS)).every((row) => value(row) === first + row);
}
