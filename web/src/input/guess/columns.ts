import type { Role } from '../../model/reading.ts';
import type { Columns, Guess } from '../account.ts';
import { type Grid, range } from '../grid.ts';
import { WHOLE } from '../number.ts';
import { isIdLike, isNameLike } from './names.ts';
import { sumsColumns } from './summary.ts';

/** Whether values repeat is judged from this many rows. */
const SAMPLE_ROWS = 2000;
/** Labels are looked for among this many columns of text. */
const MOST_CANDIDATES = 50;
/** Names with less variety than this are categories. */
export const LEAST_VARIETY = 0.76;
/** How a column of presences is measured. Its blanks are absences, and are not missing. */
export const TICKS = 'a mark is 1, and none is 0';

/** The share of a column's values that are different. */
export function variety(body: Grid, column: number): number {
  const sample = body.column(column, SAMPLE_ROWS);
  return new Set(sample).size / sample.length;
}

/** Decimals among words are measurements with remarks, such as "<0.1", and not categories. */
function isText({ census, names }: Columns, column: number): boolean {
  const [words, numbers] = [census.words(column), census.numbers(column)];
  const decimals = numbers - census.count(column, WHOLE);
  const isLeading = column === 0 && !names && words > 0;
  return words > 3 * decimals && (words > numbers || (isLeading && words === numbers));
}

/** Numbers that name rows: any under a heading such as "ID", distinct ones under a blank one. */
function isIdentifier({ body, names, census }: Columns, column: number): boolean {
  const name = names?.[column];
  const numbers = census.numbers(column);
  if (name === undefined || numbers === 0) return false;
  if (isIdLike(name) && (census.count(column, WHOLE) === numbers || /id/i.test(name))) return true;
  if (/^(?:name|label)s?$/i.test(name)) return true;
  const isPadded = (row: number) => /^0\d+$/.test(body.text(row, column));
  const isCode = column === census.first && (name === '' || body.top.some(isPadded));
  if (!isCode && !isNameLike(name)) return false;
  const areWhole = census.count(column, WHOLE) === body.height;
  return census.words(column) > 0 || (areWhole && variety(body, column) === 1);
}

/** The columns that place a feature on a genome, as featureCounts and BED-like tables have them. */
function isPosition({ names = [] }: Columns, column: number): boolean {
  const isChromosome = (name: string) => /^#?(?:chr|chrom|chromosome|seqnames)$/i.test(name);
  const isExtent = (name: string) => /^(?:(?:chrom)?(?:start|end)|length|width|pos)$/i.test(name);
  const name = names[column] ?? '';
  return (isChromosome(name) || isExtent(name)) && names.some(isChromosome) && names.some(isExtent);
}

function isRepeatedByHeader({ body, names = [], census: { first } }: Columns): boolean {
  if (names.length - first - 1 !== body.height) return false;
  const heads = new Set(names.slice(first + 1));
  return heads.size > 1 && body.column(first).every((label) => label && heads.has(label));
}

/** The column that names the rows, if any of the free ones does. */
export function guessLabelColumn(columns: Columns, free: number[]): Guess<number | null> {
  const { body, names, census } = columns;
  const texts = free.filter((j) => isText(columns, j)).slice(0, MOST_CANDIDATES);
  const identifiers = free.filter((j) => isIdentifier(columns, j)).slice(0, MOST_CANDIDATES);
  const isHeaded = (j: number) => j === census.first || isNameLike(names?.[j] ?? '');
  const choices: [number[], (j: number) => boolean, string][] = [
    [
      free,
      (j) => j === census.first && isRepeatedByHeader(columns),
      'the header has the same names',
    ],
    [texts, (j) => isHeaded(j) && variety(body, j) >= LEAST_VARIETY, 'it holds names'],
    [texts, (j) => variety(body, j) === 1, 'it holds distinct names'],
    [identifiers, (j) => names?.[j] !== '' && variety(body, j) === 1, 'it holds identifiers'],
    [identifiers, (j) => variety(body, j) === 1, 'it holds identifiers'],
    [texts, (j) => isNameLike(names?.[j] ?? ''), 'it holds names'],
    [identifiers, (j) => j === census.first, 'it holds identifiers'],
    [texts, () => true, 'it holds text'],
  ];
  for (const [candidates, fits, reason] of choices) {
    const value = candidates.find(fits);
    if (value !== undefined) return { value, reason };
  }
  return { value: null, reason: 'no column holds names or identifiers' };
}

/** The use of a column that is not the labels. */
export function guessRole(columns: Columns, column: number): Guess<Role> {
  const { body, census } = columns;
  if (census.numbers(column) + census.words(column) === 0) {
    return { value: 'ignored', reason: 'no values' };
  }
  if (isIdentifier(columns, column)) {
    return { value: variety(body, column) === 1 ? 'ignored' : 'annotation', reason: 'identifiers' };
  }
  if (isPosition(columns, column)) return { value: 'ignored', reason: 'genome positions' };
  if (sumsColumns(columns, column)) return { value: 'ignored', reason: 'it sums up the others' };
  if (!isText(columns, column)) return { value: 'measurement' };
  const isTick = (row: number) => /^[-x+✓✔]?$/i.test(body.text(row, column));
  const isTruth = (row: number) => /^(?:true|false|NA|)$/i.test(body.text(row, column));
  const isAlone = () => census.numeric.every((j) => isIdentifier(columns, j));
  if (isAlone() && range(body.height).every(isTick)) return { value: 'measurement', reason: TICKS };
  return body.top.every(isTruth) && isAlone()
    ? { value: 'measurement', reason: 'true is 1' }
    : { value: 'annotation', reason: 'text' };
}

/** Whether a column counts the rows, from 0 or from 1. */
export function countsRows(body: Grid, column: number): boolean {
  const value = (row: number) => body.cells.values[body.at(row, column)];
  const first = value(0);
  if (body.height < 3 || (first !== 0 && first !== 1)) return false;
  return range(Math.min(body.height, SAMPLE_ROWS)).every((row) => value(row) === first + row);
}
