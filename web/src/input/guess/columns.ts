import type { Role } from '../../model/reading.ts';
import { type Evidence, type Guess, weigh } from '../finding.ts';
import { type Grid, range } from '../grid.ts';
import type { Columns } from '../items.ts';
import { nameKey } from '../names.ts';
import { WHOLE } from '../number.ts';
import { isIdLike, isNameLike, speaksOf } from './names.ts';
import { counts, rises, share } from './series.ts';
import { isTotalColumn } from './summary.ts';

/** Whether values repeat is judged from this many rows. */
const SAMPLE_ROWS = 2000;
/** Labels are looked for among this many columns of text. */
const MOST_CANDIDATES = 50;
/** Names with less variety than this are categories. */
export const LEAST_VARIETY = 0.76;
/** Dates, times and addresses tell rows apart, but people know them by other names. */
const UNSPOKEN = /^(?:\d{1,4}[-/.: ](?:\d\d?|\p{L}{3,9}\.?)[-/.: ]\d{1,4}\b|\d{4}-\d\d$|https?:)/u;

/** The share of a column's values that are different. */
export function variety(body: Grid, column: number): number {
  const sample = body.column(column, SAMPLE_ROWS);
  return new Set(sample).size / sample.length;
}

const topOf = (body: Grid, column: number): number[] =>
  body.top.map((row) => body.value(row, column));

const isSerial = (values: number[]): boolean =>
  rises(values) && values[values.length - 1] - values[0] < 1.5 * values.length;

/** Whether a column counts the rows, from 0 or from 1. */
export function countsRows(body: Grid, column: number): boolean {
  const top = topOf(body, column);
  return top.length > 2 && (top[0] === 0 || top[0] === 1) && counts(top);
}

/** Decimals among words are measurements with remarks, such as "<0.1", and not categories. */
export function isText({ census, names, quantities }: Columns, column: number): boolean {
  const [words, numbers] = [census.words(column), census.numbers(column)];
  const decimals = numbers - census.count(column, WHOLE);
  const isLeading = column === 0 && !names && words > 0;
  const isWordy = words > 3 * decimals && (words > numbers || (isLeading && words === numbers));
  return isWordy && !quantities.has(column);
}

/**
 * Numbers that name rows: any under a heading such as "ID", and distinct ones under a blank one or
 * a noun. Beside other names, those under a noun such as "Species" must also run on.
 */
function isIdentifier(columns: Columns, column: number, hasNames = false): boolean {
  const { body, names, census, described } = columns;
  const name = names?.[column];
  const numbers = census.numbers(column);
  if (name === undefined || numbers === 0) return false;
  const areWhole = census.count(column, WHOLE) === numbers;
  if (isIdLike(name) && (areWhole || /id/i.test(name))) return true;
  if (/^names?$/i.test(name)) return true;
  const isFirst = column === census.first;
  if (/^labels?$/i.test(name) && (isFirst || areWhole)) return true;
  if (isFirst && speaksOf('number', name) && countsRows(body, column)) return true;
  const isQuoted = (j: number) => body.cells.isQuoted(body.at(0, j));
  const isSetApart =
    isQuoted(column) && !census.numeric.slice(1, 3).some(isQuoted) && census.numeric.length > 1;
  const isPadded = (row: number) => /^0\d+$/.test(body.text(row, column));
  const isCode =
    isFirst &&
    (name === '' || isSetApart || (described.height > 0 && !hasNames) || body.top.some(isPadded));
  if (!isCode && !isNameLike(name)) return false;
  if (census.words(column) > 0) return isFirst || areWhole;
  const fits =
    isCode || (areWhole ? !hasNames || isSerial(topOf(body, column)) : isFirst && !hasNames);
  return fits && numbers === body.height && variety(body, column) === 1;
}

/** The columns that place a feature on a genome, as featureCounts and BED-like tables have them. */
function isPosition({ names = [] }: Columns, column: number): boolean {
  const isChromosome = (name: string) => /^#?(?:chr|chrom|chromosome|seqnames)$/i.test(name);
  const isExtent = (name: string) =>
    /^(?:(?:chrom)?(?:start|end)|length|width|pos|strand)$/i.test(name);
  const name = names[column] ?? '';
  return (isChromosome(name) || isExtent(name)) && names.some(isChromosome) && names.some(isExtent);
}

function isRepeatedByHeader({ body, names = [], census: { first } }: Columns): boolean {
  if (names.length - first - 1 !== body.height) return false;
  const heads = new Set(names.slice(first + 1).map(nameKey));
  return heads.size > 1 && body.column(first).every((label) => label && heads.has(nameKey(label)));
}

/** How well a column of text names the rows. Distinct identifiers weigh 5 or 6. */
function weightOfText({ body, names, census }: Columns, column: number): number {
  const own = variety(body, column);
  const isNamed = isNameLike(names?.[column] ?? '');
  const isFirst = column === census.first;
  if (!isFirst && 2 * census.filled(column) < body.height) return 0;
  const penalty = share(body.top, (row) => UNSPOKEN.test(body.text(row, column))) > 0.5 ? 2.5 : 0;
  if ((isFirst || isNamed) && own >= LEAST_VARIETY) return 8 - penalty;
  if (own >= 0.95) return (own === 1 ? 7 : 6.5) - penalty;
  return isNamed ? 4 : 2 - penalty / 2;
}

/** The column that names the rows, if any of the free ones does. */
export function guessLabelColumn(columns: Columns, free: number[]): Guess<number | null> {
  const { body, names, census } = columns;
  if (free.includes(census.first) && isRepeatedByHeader(columns))
    return { value: census.first, reason: 'inHeader' };
  const some = (fits: (j: number) => boolean) =>
    free.filter((j) => fits(j) && !isPosition(columns, j)).slice(0, MOST_CANDIDATES);
  const evidence: Evidence<number | null>[] = [{ value: null, weight: 0.5, reason: 'noNames' }];
  for (const value of some((j) => isText(columns, j))) {
    evidence.push({ value, weight: weightOfText(columns, value), reason: 'names' });
  }
  for (const value of some((j) => !isText(columns, j) && isIdentifier(columns, j))) {
    const whenRepeated = value === census.first ? 3 : 0;
    const weight = variety(body, value) === 1 ? (names?.[value] ? 6 : 5) : whenRepeated;
    evidence.push({ value, weight, reason: 'ids' });
  }
  // Other labels would leave the tree as it is, so they raise no doubt.
  return { ...weigh(evidence), rivals: [] };
}

/** Whether some column holds numbers that are not identifiers. */
export const hasAmounts = (columns: Columns): boolean =>
  columns.census.numeric.some((j) => !isIdentifier(columns, j) && !isText(columns, j));

/** The use of a column that is not the labels. `hasNames`: another column has distinct names. */
export function guessRole(columns: Columns, column: number, hasNames: boolean): Guess<Role> {
  const { body, census, quantities } = columns;
  if (census.filled(column) === 0) return { value: 'ignored', reason: 'empty' };
  if (isPosition(columns, column)) return { value: 'ignored', reason: 'positions' };
  if (isIdentifier(columns, column, hasNames)) {
    return { value: variety(body, column) === 1 ? 'ignored' : 'annotation', reason: 'identifiers' };
  }
  if (isTotalColumn(columns, column)) return { value: 'ignored', reason: 'sum' };
  if (quantities.has(column)) return { value: 'measurement', reason: 'units' };
  if (!isText(columns, column)) {
    const isCounting = column < 2 && countsRows(body, column);
    return { value: 'measurement', reason: isCounting ? 'counting' : undefined };
  }
  const isTruth = (row: number) => /^(?:true|false|NA|)$/i.test(body.text(row, column));
  return range(body.height).every(isTruth) && !hasAmounts(columns)
    ? { value: 'measurement', reason: 'truths' }
    : { value: 'annotation', reason: 'text' };
}
