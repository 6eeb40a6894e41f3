import { FarlinkError } from '../../model/error.ts';
import type { Guess } from '../finding.ts';
import { type Grid, range } from '../grid.ts';
import { isLevel, LEVELS, type Square } from '../square.ts';
import type { Values } from '../values.ts';
import { kindNamedBy } from './names.ts';
import { share } from './series.ts';

/** Tools that estimate percent identity report nothing below about this. */
export const LOWEST_IDENTITY = 70;

/** What the numbers of a square are like. */
export interface Survey {
  /** The value of most of the diagonal, if that is 0, 1 or 100. */
  level?: number;
  /** The extremes of the other numbers, zeros aside. */
  lowest: number;
  highest: number;
  /** The share of them that could be percent identities. */
  high: number;
  /** Whether each half has a number other than zero. */
  hasLower: boolean;
  hasUpper: boolean;
  /** Papers print a correlation as .45. */
  lacksZero: boolean;
}

export function survey({ n, at }: Square, numbers: Values, { cells }: Grid): Survey {
  let [lowest, highest] = [Infinity, -Infinity];
  let [all, high] = [0, 0];
  let [hasLower, hasUpper] = [false, false];
  for (let i = 0; i < n; i++) {
    for (let j = 0; j < n; j++) {
      const value = numbers.of(at(i, j));
      if (!value || i === j || value === Infinity) continue;
      if (value < lowest) lowest = value;
      if (value > highest) highest = value;
      all++;
      if (value >= LOWEST_IDENTITY) high++;
      if (j > i) hasUpper = true;
      else hasLower = true;
    }
  }
  const diagonal = range(n)
    .map((i) => numbers.of(at(i, i)))
    .filter(Number.isFinite);
  const isCommon = (level: number) =>
    2 * diagonal.filter((value) => isLevel(value, level)).length > diagonal.length;
  const lacksZero = [at(1, 0), at(0, 1)].some((cell) => /^\.\d/.test(cells.text(cell)));
  // BioEdit writes "ID" on the diagonal of its identities.
  const level = cells.text(at(0, 0)) === 'ID' && highest <= 1 ? 1 : LEVELS.find(isCommon);
  return { level, lowest, highest, high: high / all, hasLower, hasUpper, lacksZero };
}

export const mayBeIdentity = ({ high, highest }: Survey): boolean =>
  high >= 0.5 && highest <= 100.001;

type Measure = 'distances' | 'similarities' | 'covariances' | 'observations';

/** Each pair among the first items, with a function that gives its value from either half. */
function sampleOf({ n, at }: Square, numbers: Values) {
  const items = range(Math.min(n, 20));
  const pairs = items.flatMap((i) => range(i).map((j) => [i, j]));
  const value = (i: number, j: number) => numbers.of(at(i, j)) || numbers.of(at(j, i));
  return { items, pairs, value };
}

/** Whether no value exceeds what the diagonal would allow a covariance. */
export function mayCovary(square: Square, numbers: Values): boolean {
  const { items, pairs, value } = sampleOf(square, numbers);
  const exceeds = ([i, j]: number[]) => value(i, j) ** 2 > 1.02 * value(i, i) * value(j, j);
  return (
    !items.some((i) => Object.is(numbers.of(square.at(i, i)), 0) || value(i, i) < 0) &&
    !pairs.some(exceeds)
  );
}

/**
 * Whether the values behave as similarities do. Of three items, the two largest distances tend to
 * be alike and the third cannot exceed their sum. With similarities it is the other way round.
 */
function areInverted(square: Square, numbers: Values, top: number): boolean {
  const { pairs, value } = sampleOf(square, numbers);
  const triples = pairs
    .flatMap(([i, j]) => range(j).map((k) => [value(i, j), value(i, k), value(j, k)]))
    .filter((triple) => triple.every(Boolean))
    .map((triple) => triple.sort((a, b) => a - b));
  const total = (of: (triple: number[]) => number) =>
    triples.reduce((sum, each) => sum + of(each), 0);
  const isSkewed = triples.length > 15 && total(([, b, c]) => c - b) > 2 * total(([a, b]) => b - a);
  const breaks = share(triples, ([a, b, c]) => c > 1.1 * (a + b)) > 0.1;
  return (isSkewed || breaks) && triples.some((triple) => triple[2] > 0.4 * top);
}

/** The half with the estimates, where the other has their standard errors, as MEGA writes them. */
export function guessHalves(square: Square, numbers: Values): 'lower' | 'upper' | undefined {
  const of = (i: number, j: number) => numbers.of(square.at(i, j));
  const { items, pairs } = sampleOf(square, numbers);
  if (square.isList || square.n < 3 || items.some((i) => !Number.isNaN(of(i, i)))) return undefined;
  const ratios = pairs
    .filter(([i, j]) => of(i, j) || of(j, i))
    .map(([i, j]) => of(j, i) / of(i, j));
  const areErrors = (shares: number[]) =>
    share(shares, (ratio) => ratio > 0 && ratio <= 1.05) > 0.9 &&
    share(shares, (ratio) => ratio < 0.7) > 0.6;
  if (areErrors(ratios)) return 'lower';
  return areErrors(ratios.map((ratio) => 1 / ratio)) ? 'upper' : undefined;
}

/** What the numbers of a square are. Asks where nothing shows it. */
export function guessMeasure(
  square: Square,
  numbers: Values,
  found: Survey,
  remarks = '',
): Guess<Measure> {
  const { reason, heading, flaw } = square;
  if (flaw === 'diagonal' && mayCovary(square, numbers))
    return { value: 'covariances', reason: 'variances', rivals: ['observations'] };
  if (found.level !== undefined) {
    const value = found.level ? 'similarities' : 'distances';
    return { value, reason: 'diagonal', quote: String(found.level) };
  }
  const named = kindNamedBy(heading);
  if (named) return { value: named, reason: 'example', quote: heading };
  const titled = kindNamedBy(remarks);
  if (titled === 'distances' || (titled && found.highest <= 100))
    return { value: titled, reason: 'titled' };
  const isFull = found.hasLower && found.hasUpper && !square.isList;
  const mayCorrelate =
    found.highest <= 1 && found.lowest >= -1 && (found.lowest < -0.1 || found.lacksZero);
  if (!mayCorrelate && (isFull || !mayBeIdentity(found) || found.high < 1)) {
    const top = found.highest > 1 ? 100 : 1;
    const isDoubtful =
      found.highest <= 100 && (mayBeIdentity(found) || areInverted(square, numbers, top));
    return { value: 'distances', reason, rivals: isDoubtful ? ['similarities'] : [] };
  }
  const message = `The values lie between ${found.lowest} and ${found.highest}, so they could be distances or ${mayCorrelate ? 'correlations' : 'percent similarities, as FastANI and skani write'}. Choose which.`;
  throw new FarlinkError('ambiguous', message, {}, [
    { label: 'They are similarities', options: { kind: 'similarities' } },
    { label: 'They are distances', options: { kind: 'distances' } },
  ]);
}
